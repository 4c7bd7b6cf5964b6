import { expect, test } from 'vitest';
import { PULSE_MS, StallWatch } from '../../src/observe/stall.js';

function pulses(watch, seconds, pulse = {}) {
  for (let ms = 0; ms < seconds * 1000; ms += PULSE_MS)
    watch.onPulse({ idle: true, cpuMs: 0, unanswered: 0, ...pulse });
}

test('idle time adds up within a step, whatever is retried, and a new step starts anew', () => {
  const watch = new StallWatch(4);
  pulses(watch, 3);
  watch.onRequest('the tool', true);
  pulses(watch, 3);
  expect(watch.hasStalled).toBe(false);
  watch.onRequest('the tool', true);
  pulses(watch, 1);
  expect(watch.hasStalled).toBe(true);
});

test('waiting for a processor, or for a reply that the mock owes, is no stall', () => {
  const watch = new StallWatch(1);
  pulses(watch, 60, { idle: false, cpuMs: 500 });
  pulses(watch, 60, { unanswered: 1, cpuMs: 500 });
  expect([watch.hasStalled, watch.isSpinning]).toEqual([false, false]);
});

test('a request that the mock holds on purpose does not hide a stall', () => {
  const watch = new StallWatch(1);
  watch.onRequest('the hook', false);
  pulses(watch, 1, { unanswered: 1 });
  expect(watch.hasStalled).toBe(true);
});

test('processor time counts from the last step', () => {
  const watch = new StallWatch(1);
  pulses(watch, 1, { idle: false, cpuMs: 2000 });
  watch.onRequest('the tool', true);
  pulses(watch, 1, { idle: false, cpuMs: 4000 });
  expect(watch.isSpinning).toBe(false);
  pulses(watch, 1, { idle: false, cpuMs: 5000 });
  expect(watch.isSpinning).toBe(true);
});
