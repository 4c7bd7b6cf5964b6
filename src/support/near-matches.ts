import { byCodePoint } from './text.js';

/** Two neighbouring letters that changed places count as one edit. */
function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const line = [row];
    for (let column = 1; column <= b.length; column++) {
      const replaced = (above[column - 1] ?? 0) + (a[row - 1] === b[column - 1] ? 0 : 1);
      const isSwap = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      const swapped = isSwap ? (twoAbove[column - 2] ?? 0) + 1 : Infinity;
      line.push(Math.min(replaced, swapped, (above[column] ?? 0) + 1, (line[column - 1] ?? 0) + 1));
    }
    [twoAbove, above] = [above, line];
  }
  return above[b.length] ?? 0;
}

/** The names from which it differs only by a slip of the hand, or in letter case. */
export function likelyMeant(typed: string, names: Iterable<string>): string[] {
  const slips = Math.min(2, Math.floor(typed.length / 7));
  return nearMatches(typed, names, Infinity).filter(
    (name) => editDistance(typed.toUpperCase(), name.toUpperCase()) <= slips,
  );
}

/** What a mistyped or partial name may have meant, closest first. */
export function nearMatches(typed: string, names: Iterable<string>, most = 5): string[] {
  const wanted = typed.toUpperCase();
  const tolerance = Math.min(3, Math.ceil(wanted.length / 4));
  return [...new Set(names)]
    .filter((name) => Math.abs(name.length - wanted.length) <= tolerance || name.toUpperCase().includes(wanted))
    .map((name) => ({ name, distance: editDistance(wanted, name.toUpperCase()) }))
    .filter(({ name, distance }) => distance <= tolerance || name.toUpperCase().includes(wanted))
    .sort((a, b) => a.distance - b.distance || byCodePoint(a.name, b.name))
    .slice(0, most)
    .map(({ name }) => name);
}
