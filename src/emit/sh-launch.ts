import { type LaunchTable, type Wrapper, wrappersOf } from '../runtime/launch-table.js';
import { call } from './awk.js';

/** Lists as one text, since the filter's size is limited: `field,word,word;field,word`. */
function packed(lists: Record<string, readonly string[] | undefined>): string {
  return Object.entries(lists)
    .flatMap(([field, words]) => (words?.length ? [field, ...words].join(',') : []))
    .join(';');
}

function wrapperCall(wrapper: Wrapper): string {
  const { runs, skips, starts, flags, optional, valued, packageOptions } = wrapper;
  const is = [runs, skips ?? [], (['getopt', 'permutes', 'onNpm'] as const).filter((trait) => wrapper[trait])].flat();
  return call('wraps', packed({ starts, is, flags, optional, valued, packageOptions }));
}

/** The calls that give templates/sh/detect.awk and unwrap.awk their table. */
export function launchCalls(table: LaunchTable): string[] {
  const launches = Object.entries(table.launch).map(([id, names]) => call('launches', id, packed({ ...names })));
  return [...wrappersOf(table).map(wrapperCall), ...launches];
}
