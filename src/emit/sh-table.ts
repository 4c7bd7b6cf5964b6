import type { CompactTable } from '../runtime/compact.js';
import { POLICIES, type Rule } from '../runtime/table.js';

/** Every byte with a meaning to awk, or to the single quotes around the program, is written in octal. */
function awkString(text: string): string {
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replace(/[^ -~]|["'\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}

function call(name: string, ...texts: string[]): string {
  return `${name}(${texts.map(awkString).join(', ')})`;
}

function ruleCalls(rule: Rule): string[] {
  const drops = rule.drops.flatMap(({ policy = '', ...fields }) => [
    call('beginDrop', policy),
    ...Object.entries(fields).flatMap(([field, items = []]) => items.map((item) => call('when', field, item))),
  ]);
  return [call('beginRule', rule.class), ...drops];
}

function rules({ groups, families, credential, credentialShape }: CompactTable): string[] {
  return [
    ...groups.flatMap(({ rule, names }) => [...ruleCalls(rule), ...names.map((name) => call('exact', name))]),
    ...Object.entries(families).flatMap(([prefix, rule]) => [...ruleCalls(rule), call('family', prefix)]),
    ...ruleCalls(credential),
    call('credentials', `^(${credentialShape.join('|').replaceAll('*', '.*')})$`),
  ];
}

function launches(table: CompactTable): string[] {
  return Object.entries(table.launch).flatMap(([harness, launch]) =>
    (['commands', 'packages', 'folders'] as const).flatMap((field) =>
      launch[field].map((word) => call('launches', harness, field, word)),
    ),
  );
}

/** The table as the awk function `loadTable`, made of the calls that templates/sh/ defines. */
export function awkTable(table: CompactTable, version: string): string {
  const lists = {
    agent: table.agents,
    policy: POLICIES,
    runners: table.runners.map((words) => words.join(' ')),
    runnerFlags: table.runnerFlags,
  };
  const statements = [
    `VERSION = ${awkString(version)}`,
    ...Object.entries(lists).flatMap(([list, items]) => items.map((item) => call('add', list, item))),
    ...launches(table),
    ...rules(table),
  ];
  return `function loadTable() {\n  ${statements.join('\n  ')}\n}`;
}
