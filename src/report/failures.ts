// The targets that an update could not take in.
import { harnessById } from '../harnesses/index.js';

/** Nothing of it was recorded, so the next update tries it again. */
export interface Failure {
  harness: string;
  target: string;
  /** Known once it has been fetched. */
  version?: string;
  step: 'fetch' | 'scan' | 'observe' | 'trace';
  cause: string;
}

const DONE = { fetch: 'fetched', scan: 'scanned', observe: 'observed', trace: 'traced' };

/** Nine of them leave room for the rest of a pull request's text. */
const LONGEST_CAUSE = 1200;

export function failureInWords({ harness, version, step, cause }: Failure): string {
  const subject = [harnessById(harness)?.title ?? harness, version].filter(Boolean).join(' ');
  const shown = cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : cause;
  return `${subject} could not be ${DONE[step]}: ${shown}`;
}
