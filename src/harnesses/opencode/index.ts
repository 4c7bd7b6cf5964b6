import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const opencode: Harness = {
  id: 'opencode',
  title: 'OpenCode',
  namespaces: ['OPENCODE_', '__OPENCODE_'],
  launch: {
    commands: ['opencode', 'opencode-acp'],
    packages: ['opencode-ai'],
    folders: ['node_modules/opencode-ai'],
  },
  packaging,
  drive,
  trials,
};
