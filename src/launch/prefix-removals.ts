import { Refusal } from '../support/errors.js';

const PLAIN_ITEM = /^\w*\*?$/;

function patternOf(items: readonly string[]): string {
  return `/^(${items.join('|').replaceAll('*', '.*')})$/`;
}

/**
 * What follows a static prefix in a printed line, so that its fallback honours the prefixes of `drop` too. `sh` expands
 * it to `-u NAME…`, or to `false` if awk fails, so that no command runs unfiltered.
 */
export function prefixRemovals(keep: readonly string[], drop: readonly string[]): string {
  const prefixes = drop.filter((item) => item.endsWith('*'));
  if (prefixes.length === 0) return '';
  if (!prefixes.every((item) => PLAIN_ITEM.test(item))) {
    throw new Refusal('in a printed line, a prefix of --drop has only letters, digits and "_"');
  }
  const kept = keep.filter((item) => PLAIN_ITEM.test(item));
  // Any other name could be split or expanded by the shell.
  const tests = [
    'n~/^[A-Za-z0-9_]+$/',
    `n~${patternOf(prefixes)}`,
    ...(kept.length > 0 ? [`n!~${patternOf(kept)}`] : []),
  ];
  return ` $(command -p awk 'BEGIN{for(n in ENVIRON)if(${tests.join('&&')})print "-u",n}'||echo false)`;
}
