import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

/** Its own, and those that its ACP adapter has had. */
const PACKAGES = ['@openai/codex', '@agentclientprotocol/codex-acp', '@zed-industries/codex-acp'];
/** The executables of a release on GitHub, which WinGet and Homebrew install as they are. */
const RELEASE_NAMES = ['x86_64', 'aarch64'].flatMap((cpu) =>
  ['apple-darwin', 'pc-windows-msvc', 'unknown-linux-gnu', 'unknown-linux-musl'].map((os) => `codex-${cpu}-${os}`),
);

export const codex: Harness = {
  id: 'codex',
  title: 'Codex',
  namespaces: ['CODEX_', 'OPENAI_', '__CODEX_'],
  launch: {
    commands: ['codex', 'codex-acp', ...RELEASE_NAMES],
    packages: PACKAGES,
    folders: PACKAGES,
    otherPrograms: ['rg', 'codex-linux-sandbox', 'codex-responses'],
  },
  packaging,
  drive,
  trials,
};
