import { namespaceOwner } from '../../harnesses/index.js';
import type { FoundStrings, StringArray } from './found-strings.js';
import { isUpperCaseName } from './names.js';

/** A table may also hold a heading or a value here and there. */
const LEAST_SHAPED_SHARE = 2 / 3;
/** One known variable vouches for this many members, if its name is no plain word. */
const MEMBERS_PER_VARIABLE = 20;
/** Each step away from a proven name is weaker evidence. */
const MAX_ROUNDS = 3;

interface NameTable {
  /** The members that are shaped like variables. */
  names: string[];
  /** Whether the build stores them side by side, which says more than that one function uses them all. */
  isArray: boolean;
}

export interface AdmittedTables {
  listedLiterals: Set<string>;
  lists: string[][];
  /** What one more round would have admitted. */
  beyondReach: string[];
}

/** `USER` and `PATH` are also among SQL's keywords and the variants of many an enum. */
function isPlainWord(name: string): boolean {
  return !name.includes('_');
}

/** Upper-case names, proven ones, and twins such as `ftp_proxy` beside `FTP_PROXY`; nothing if they are too few. */
function shapedMembers(members: StringArray, proven: ReadonlySet<string>): string[] {
  const present = new Set(members);
  const names = members
    .filter((name) => name !== undefined)
    .filter((name) => proven.has(name) || (present.has(name.toUpperCase()) && isUpperCaseName(name.toUpperCase())));
  return names.length >= members.length * LEAST_SHAPED_SHARE ? [...new Set(names)] : [];
}

/** The array itself, or else the column of names in an array of (name, value) pairs. */
function tablesIn(members: StringArray, proven: ReadonlySet<string>): string[][] {
  const whole = shapedMembers(members, proven);
  if (whole.length > 0) return [whole];
  const column = (first: number): StringArray => members.filter((_, index) => index % 2 === first);
  return [0, 1].map((first) => shapedMembers(column(first), proven));
}

/** The members to admit, if the known ones show the table to be one of variables. */
function vouchedMembers({ names, isArray }: NameTable, variables: ReadonlySet<string>): string[] | undefined {
  const known = names.filter((name) => variables.has(name) || namespaceOwner(name) !== undefined);
  if (known.length > 1 && known.length * 2 >= names.length) return names;
  const count = names.filter((name) => variables.has(name)).length;
  if (isArray && count > 2 && count * 4 >= names.length) return names;
  const compoundVariables = names.filter((name) => variables.has(name) && !isPlainWord(name));
  if (compoundVariables.length * MEMBERS_PER_VARIABLE < names.length) return undefined;
  return isArray ? names : names.filter((name) => !isPlainWord(name));
}

/** The tables of mostly variables. The members of one can vouch for the next. */
export function findTables({ arrays, series }: FoundStrings, proven: ReadonlySet<string>): AdmittedTables {
  const tables = [
    ...arrays.flatMap((members) => tablesIn(members, proven)).map((names) => ({ names, isArray: true })),
    ...series.map((members) => ({ names: shapedMembers(members, proven), isArray: false })),
  ].filter(({ names }) => names.length > 1);

  const variables = new Set(proven);
  const vouched = (): string[] => tables.flatMap((table) => vouchedMembers(table, variables) ?? []);
  for (let round = 0, count = -1; round < MAX_ROUNDS && count < variables.size; round++) {
    count = variables.size;
    for (const name of vouched()) variables.add(name);
  }
  const lists = tables.filter(({ names, isArray }) => isArray && names.every((name) => variables.has(name)));
  return {
    listedLiterals: new Set([...variables].filter((name) => !proven.has(name))),
    lists: [...new Map(lists.map(({ names }) => [names.join(), names])).values()],
    beyondReach: vouched().filter((name) => !variables.has(name)),
  };
}
