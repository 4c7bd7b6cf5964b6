import type { Handshake } from '../handshake.js';

/** The ACP adapters and npm's launcher set no marker. */
export const handshakes: readonly Handshake[] = [
  {
    harness: 'codex',
    launcher: 'the Codex SDK for TypeScript',
    signature: { name: 'CODEX_INTERNAL_ORIGINATOR_OVERRIDE', value: /^codex_sdk_ts$/ },
    names: [],
    args: [['exec', '--experimental-json']],
  },
];
