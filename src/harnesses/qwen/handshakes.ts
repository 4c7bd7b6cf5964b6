import type { Handshake } from '../handshake.js';

/** Its SDKs for TypeScript and Python set no variable. */
export const handshakes: readonly Handshake[] = [
  {
    harness: 'qwen',
    launcher: "Qwen Code's desktop app",
    signature: { name: 'QWEN_CODE_DESKTOP', value: /^1$/ },
    names: [],
    args: [['serve']],
  },
];
