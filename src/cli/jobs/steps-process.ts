// The program that `StepsApart` starts.
import { messageOf, Refusal } from '../../support/errors.js';
import { stepsHere } from './steps.js';
import { type Order, packed, type Reply, unpacked } from './steps-messages.js';

/** A message fails only once `update` has ended, and this process then ends too. */
const send = (reply: Reply): void => void process.send?.(reply, () => {});
const steps = stepsHere({
  note: (text) => send({ kind: 'note', text }),
  status: (text) => send({ kind: 'status', text }),
});

// `update` may have ended while this program was loading, with an order still on its way.
if (!process.connected) process.exit();
process.on('disconnect', () => process.exit());
process.on('message', async ({ step, args }: Order) => {
  try {
    const value: unknown = await Reflect.apply(steps[step], undefined, args.map(unpacked));
    send({ kind: 'result', value: packed(value) });
  } catch (error) {
    const stack = error instanceof Error ? error.stack : undefined;
    send({ kind: 'error', message: messageOf(error), stack, isRefusal: error instanceof Refusal });
  }
});
