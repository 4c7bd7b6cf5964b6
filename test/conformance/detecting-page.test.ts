import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { detectAgent } from '../../generated/typescript/index.mjs';

test('the examples of docs/detecting.md give what their comments say', () => {
  const page = readFileSync(new URL('../../docs/detecting.md', import.meta.url), 'utf8');
  const lines = /```js\r?\n(.+?)\r?\n```/s.exec(page)[1].split(/\r?\n/);
  for (const line of lines) {
    const [call, result] = line.split(' // ');
    expect(`'${new Function('detectAgent', `return ${call}`)(detectAgent)}'`, line).toBe(result);
  }
});
