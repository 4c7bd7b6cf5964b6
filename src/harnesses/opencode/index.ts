import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const opencode: Harness = {
  id: 'opencode',
  title: 'OpenCode',
  namespaces: ['OPENCODE_', '__OPENCODE_'],
  launch: {
    // The desktop app installs it as opencode-cli, and @opencode-ai/cli as opencode2.
    commands: ['opencode', 'opencode-acp', 'opencode-cli', 'opencode2'],
    packages: ['opencode-ai', '@opencode-ai/cli'],
    folders: ['node_modules/opencode-ai'],
    otherPrograms: ['postinstall.'],
  },
  packaging,
  drive,
  trials,
};
