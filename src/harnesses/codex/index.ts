import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const codex: Harness = {
  id: 'codex',
  title: 'Codex',
  namespaces: ['CODEX_', 'OPENAI_', '__CODEX_'],
  launch: {
    commands: ['codex', 'codex-acp'],
    packages: ['@openai/codex'],
    folders: ['@openai/codex'],
  },
  packaging,
  drive,
  trials,
};
