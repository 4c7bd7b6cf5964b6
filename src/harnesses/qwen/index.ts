import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const qwen: Harness = {
  id: 'qwen',
  title: 'Qwen Code',
  namespaces: ['QWEN_CODE_'],
  // Qwen is also a family of models, after which other programs name their keys and constants.
  sharedNamespaces: ['QWEN_', 'ARENA_AGENT_', 'ARENA_SESSION_'],
  launch: {
    commands: ['qwen'],
    packages: ['@qwen-code/qwen-code'],
    // npm's package, the copies in the SDK and the editor's extension, and the installer's folder on Unix and Windows.
    folders: [
      '@qwen-code/qwen-code',
      '@qwen-code/sdk/dist/cli',
      'dist/qwen-cli',
      'lib/qwen-code',
      'local/qwen-code/qwen-code',
    ],
    // Its workers, in lower case too for a path of Windows.
    otherPrograms: ['codeModeHost', 'codemodehost', 'execution-worker', 'fzf', 'sandbox'],
  },
  packaging,
  drive,
  trials,
};
