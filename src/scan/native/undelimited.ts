import { namespaceOwner } from '../../harnesses/index.js';
import { sortedUnique } from '../../support/text.js';
import type { StaticData } from './image/data.js';
import { capitalsAt, isPlausibleLength } from './names.js';
import type { MachineProgram } from './program.js';

/** A vector constant holds only this much of a name. What follows it in the data belongs to something else. */
const VECTOR_SIZE = 16;

/**
 * The text up to the next constant that something refers to, since its neighbours change with every release. Code also
 * refers into the middle of a constant to copy its tail, which cuts a token short, but alike in each release.
 */
function tokenOf(data: StaticData, address: number, text: string): string {
  const isVector = address % VECTOR_SIZE === 0 && text.length >= VECTOR_SIZE;
  if (isVector && data.isReferenced(address + VECTOR_SIZE)) return text.slice(0, VECTOR_SIZE);
  for (let length = 1; length < text.length; length++) {
    const isPastNamespace = namespaceOwner(text.slice(0, length - 1)) !== undefined;
    if (isPastNamespace && data.isReferenced(address + length)) return text.slice(0, length);
  }
  return text;
}

/** Text in a harness's namespace that code refers to, and that is neither a string found nor a piece of one. */
export function undelimitedTokens(
  { data, codeIndex }: MachineProgram,
  delimitedStarts: ReadonlySet<number>,
  found: string[],
): string[] {
  const names = found.filter((name) => namespaceOwner(name) && !name.endsWith('_'));
  const isFound = (address: number, text: string): boolean =>
    names.some((name) =>
      name.length >= VECTOR_SIZE
        ? text.startsWith(name.slice(0, VECTOR_SIZE))
        : text.startsWith(name) && (text === name || isPlausibleLength(data, address, name.length)),
    );
  const tokens = codeIndex.nameStarts.flatMap((address) => {
    const text = data.textAt(address, capitalsAt(data, address)) ?? '';
    const isUndelimited = !delimitedStarts.has(address) && namespaceOwner(text) && !isFound(address, text);
    return isUndelimited ? [tokenOf(data, address, text)] : [];
  });
  return sortedUnique(tokens);
}
