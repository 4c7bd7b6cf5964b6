import { namespaceOwner } from '../../harnesses/index.js';
import type { Gap } from '../extraction.js';
import { capitalsAt } from './names.js';
import type { MachineProgram } from './program.js';

/** A vector constant holds only this much of a name. What follows it in the data belongs to something else. */
const VECTOR_SIZE = 16;

/** Text in a harness's namespace that code refers to, and that is neither a string found nor a piece of one. */
export function undelimitedTexts(
  { data, codeIndex }: MachineProgram,
  starts: ReadonlySet<number>,
  found: string[],
): string[] {
  const beginnings = new Set(
    found.filter((name) => namespaceOwner(name) && !name.endsWith('_')).map((name) => name.slice(0, VECTOR_SIZE)),
  );
  const beginsAsFound = (text: string): boolean =>
    Array.from(text.slice(0, VECTOR_SIZE)).some((_, at) => beginnings.has(text.slice(0, at + 1)));
  return codeIndex.nameStarts
    .filter((address) => !starts.has(address))
    .map((address) => data.textAt(address, capitalsAt(data, address)) ?? '')
    .filter((text) => namespaceOwner(text) !== undefined && !beginsAsFound(text));
}

/** What a scan of machine code could not settle. */
export interface Unsettled {
  /** Calls to a reader with a name that is computed at run time. */
  unresolvedReads: number;
  /** Upper-case text that code refers to, but for which it gives no length. */
  undelimited: number;
  hasGetenv: boolean;
}

export function gapsOf({ unresolvedReads, undelimited, hasGetenv }: Unsettled): Gap[] {
  return [
    {
      kind: 'plantings-unproven',
      detail: "What is set in or removed from a child's environment cannot be proven from machine code: observe a run.",
      count: 1,
    },
    {
      kind: 'unresolved-read',
      detail: 'A call reads a variable whose name is not a constant there, but computed or taken from a table.',
      count: unresolvedReads,
    },
    {
      kind: 'undelimited-text',
      detail: "Code refers to text in a harness's namespace but gives no length for it, as in an inlined comparison.",
      count: undelimited,
    },
    {
      kind: 'getenv-not-found',
      detail: "The C library's getenv was not found, so what linked C libraries read is not proven.",
      count: hasGetenv ? 0 : 1,
    },
  ].filter(({ count }) => count > 0);
}
