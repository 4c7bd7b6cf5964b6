import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

const PLATFORMS = ['linux', 'linuxmusl', 'darwin', 'win32'].flatMap((system) => [`${system}-x64`, `${system}-arm64`]);

export const copilot: Harness = {
  id: 'copilot',
  title: 'Copilot CLI',
  namespaces: ['COPILOT_', 'COPILOTD_', 'GITHUB_COPILOT_'],
  launch: {
    // Each platform's package has a command of its own name.
    commands: ['copilot', ...PLATFORMS.map((platform) => `copilot-${platform}`)],
    packages: ['@github/copilot'],
    folders: ['@github/copilot'],
    otherPrograms: ['rg'],
  },
  packaging,
  drive,
  trials,
};
