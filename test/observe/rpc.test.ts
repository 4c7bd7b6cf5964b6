import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { makeCalls } from '../../src/observe/inside/rpc.js';

/** Before each answer, the server logs a line and sends a request of its own with the same id. */
async function converse(calls, answers) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const received = [];
  createInterface({ input }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    received.push([method, params]);
    const messages = [
      'ready',
      'null',
      JSON.stringify({ id, method: 'ask' }),
      JSON.stringify({ id, ...answers[method] }),
    ];
    if (id) setImmediate(() => output.write(`${messages.join('\n')}\n`));
  });
  return { refused: await makeCalls(calls, input, output), received };
}

test('a call carries a value from the last result, across a notification', async () => {
  const calls = [
    { method: 'open', params: {} },
    { method: 'opened', isNotification: true },
    { method: 'say', params: { text: 'hi' }, paramsFromResult: { to: ['thread', 'id'] } },
  ];
  const { refused, received } = await converse(calls, {
    open: { result: { thread: { id: 't1' } } },
    say: { result: {} },
  });
  expect(refused).toBeUndefined();
  expect(received.at(-1)).toEqual(['say', { text: 'hi', to: 't1' }]);
});

test('an error ends the calls', async () => {
  const { refused, received } = await converse([{ method: 'open' }, { method: 'say' }], {
    open: { error: { code: 1 } },
  });
  expect([refused.method, received.length]).toEqual(['open', 1]);
});
