import { Refusal } from '../support/errors.js';
import { counted } from '../support/text.js';
import type { Place } from './classification.js';

export const SEVERITIES = ['error', 'warning', 'note'] as const;

/**
 * A fault of the classification. An error leaves the verdicts in doubt, so it stops every command; a warning doesn't. A
 * note may be just as its author wants it.
 */
export interface Problem {
  severity: (typeof SEVERITIES)[number];
  place: Place;
  message: string;
}

export function errorAt(place: Place, message: string): Problem {
  return { severity: 'error', place, message };
}

export function warningAt(place: Place, message: string): Problem {
  return { severity: 'warning', place, message };
}

export function noteAt(place: Place, message: string): Problem {
  return { severity: 'note', place, message };
}

export function placeText({ file, line, shipped }: Place): string {
  return `${shipped ? "harness-env's " : ''}${file}:${line}`;
}

export function problemText({ place, message }: Problem): string {
  return `${placeText(place)}: ${message}`;
}

export function refuseOnErrors(problems: readonly Problem[]): void {
  const [first, ...rest] = problems.filter(({ severity }) => severity === 'error');
  if (!first) return;
  const more = rest.length > 0 ? ` (and ${counted(rest.length, 'more error')}: run "harness-env lint")` : '';
  throw new Refusal(`${problemText(first)}${more}`);
}
