import { sortedUnique } from '../../support/text.js';
import type { Gap } from '../extraction.js';
import { hexadecimal } from './image/functions.js';

/** What a scan of machine code could not settle. */
export interface OpenQuestions {
  /** The addresses of calls to a reader with a name that is computed at run time. */
  unresolvedReads: number[];
  /** Upper-case text that code refers to, but for which it gives no length. */
  undelimited: string[];
  /** The addresses of functions in which a trace reached a limit. */
  partlyTraced: number[];
  /** Names that a longer search might have proven or admitted. */
  beyondReach: string[];
  hasGetenv: boolean;
}

const DETAILS = {
  'plantings-unproven':
    'Machine code does not show which variables the harness sets or removes for the commands that it starts. ' +
    'Only a run, as "observe" makes, shows those.',
  'unresolved-read':
    'The code at these addresses reads a variable whose name it works out while it runs, or takes from a table. ' +
    'Such a variable may be missing from the result, or be listed without its read.',
  'undelimited-text':
    "The code uses text that starts like one of the harness's variables, but does not show where it ends. " +
    'Each may be the start of a variable that is missing from the result.',
  'trace-limit':
    'The functions at these addresses keep more values at once than the scanner follows. ' +
    'A variable that only they use may be missing from the result, or be listed without its read.',
  'search-limit':
    'These names may be variables, but the evidence for them is more steps away than the scanner follows. ' +
    'They may be missing from the result, or be listed without their reads.',
  'getenv-not-found':
    "The C library's getenv was not found in this build. " +
    'Variables that only its C libraries read, such as those of OpenSSL, are missing from the result.',
};

function aboutBuild(kind: keyof typeof DETAILS): Gap {
  return { kind, detail: DETAILS[kind], count: 1, items: [] };
}

function aboutItems(kind: keyof typeof DETAILS, found: string[]): Gap[] {
  const items = sortedUnique(found);
  return items.length > 0 ? [{ kind, detail: DETAILS[kind], count: items.length, items }] : [];
}

export function gapsOf({ unresolvedReads, undelimited, partlyTraced, beyondReach, hasGetenv }: OpenQuestions): Gap[] {
  return [
    aboutBuild('plantings-unproven'),
    ...aboutItems('unresolved-read', unresolvedReads.map(hexadecimal)),
    ...aboutItems('undelimited-text', undelimited),
    ...aboutItems('trace-limit', partlyTraced.map(hexadecimal)),
    ...aboutItems('search-limit', beyondReach),
    ...(hasGetenv ? [] : [aboutBuild('getenv-not-found')]),
  ];
}
