// What `update` and the process that does its steps say to each other.
import { type Harness, harnessById } from '../../harnesses/index.js';
import type { Steps } from './steps.js';

export interface Order {
  step: keyof Steps;
  args: unknown[];
}

export type Reply =
  | { kind: 'note' | 'status'; text: string }
  | { kind: 'result'; value: unknown }
  | { kind: 'error'; message: string; stack?: string; isRefusal: boolean };

/** A descriptor has functions, so a build travels with its harness's id. */
export function packed(value: unknown): unknown {
  const { harness, ...rest } = Object(value) as { harness?: Harness | string };
  return typeof harness === 'object' ? { ...rest, descriptorOf: harness.id } : value;
}

export function unpacked(value: unknown): unknown {
  const { descriptorOf, ...rest } = Object(value) as { descriptorOf?: string };
  return descriptorOf === undefined ? value : { ...rest, harness: harnessById(descriptorOf) };
}
