// Whether a run was completed, and what a harness said when it stopped.
import { SUCCESS } from '../observe/conduct.js';
import { STILL_RUNNING } from '../observe/inside/protocol.js';
import type { Reading } from './reading.js';
import type { Outcome } from './run.js';
import { TOOL } from './scenarios.js';
import { tracerOf } from './tracers.js';

const QUOTED_LENGTH = 400;
/** More names than this in a message are a listing, and no blame. */
const MOST_BLAMED = 3;
/** How shells and runtimes say that a program is missing. The harness then tried the command, and did not refuse it. */
const NO_PROGRAM = /command not found|: not found|No such file or directory|ENOENT/;

function resultText({ toolResults }: Outcome): string {
  const [result = ''] = toolResults;
  return typeof result === 'string' ? result : JSON.stringify(result);
}

function hasBrokenShell(outcome: Outcome): boolean {
  return !outcome.children.has(TOOL) && NO_PROGRAM.test(resultText(outcome));
}

/** How a run fell short, if it did. One that refuses a tool call and then ends has not. */
export function shortfallOf(outcome: Outcome): string | undefined {
  const { how, prompted, ended } = outcome;
  if (hasBrokenShell(outcome)) return 'could not start its shell';
  if (how === undefined || (how === SUCCESS && prompted) || (how === STILL_RUNNING && ended)) return undefined;
  return how;
}

export function lastWordsOf(outcome: Outcome): string {
  const stackFrame = /^\s+at .*/gm;
  const text = hasBrokenShell(outcome) ? resultText(outcome) : outcome.output;
  return text.replace(stackFrame, '').replace(/\s+/g, ' ').trim().slice(-QUOTED_LENGTH);
}

/** The reading of a run that fell short. Nothing else that it showed can be trusted. */
export function stoppedReading(outcome: Outcome, names: readonly string[], value: string): Reading | undefined {
  const shortfall = shortfallOf(outcome);
  if (!shortfall) return undefined;
  const said = lastWordsOf(outcome);
  const words = new Set(said.match(/\w+/g));
  const blamed = names.filter((name) => words.has(name) || said.includes(tracerOf(name)));
  return {
    signs: [{ kind: 'stops', detail: `with ${value}, it ${shortfall}`, early: !outcome.opening }],
    fates: new Map(),
    said,
    blamed: blamed.length > MOST_BLAMED ? [] : blamed,
  };
}
