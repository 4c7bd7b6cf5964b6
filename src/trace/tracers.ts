import { createHash } from 'node:crypto';

/** No switch takes it for true, and no parser for a number. It is also a valid file name, host name and header value. */
export const TRACER = 'zq[0-9a-f]{12}qz';

/** Every run has it, with its tracer. No harness knows it. */
export const CONTROL = 'CANARY_SETTING';

/** A name that no harness knows, and that a rule about the words in a name takes for the same. */
export function lookalikeOf(name: string): string {
  return `ZQ_${name}`;
}

/** A name has the same tracer in every run and every group. */
export function tracerOf(name: string): string {
  return `zq${createHash('sha256').update(name).digest('hex').slice(0, 12)}qz`;
}
