import { expect, test } from 'vitest';
import { rapidhash } from '../../../src/scan/strings/rapidhash.js';

// The hashes that a real build stores for these names: one for each branch of the algorithm.
test.each([
  ['HOME', 0x182435],
  ['SHELL', 0x87b47d],
  ['CLAUDECODE', 0xc95402],
  ['CLAUDE_CODE_SESSION_ID', 0x34d7f1],
  ['CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC', 0x33dbc8],
])('hashes %s as the engine does', (text, hash) => {
  expect(rapidhash(new DataView(new TextEncoder().encode(`..${text}.`).buffer), 2, text.length)).toBe(hash);
});
