import type { CompactTable } from '../runtime/compact.js';
import { type CredentialShape, type PasswordRule, POLICIES, type Rule } from '../runtime/table.js';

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

function shapePattern(shape: CredentialShape): string {
  return `^(${shape.join('|').replaceAll('*', '.*')})$`;
}

function rules({ groups, families, credential, credentialShape }: CompactTable): string[] {
  return [
    ...groups.flatMap(({ rule, names }) => [...ruleCalls(rule), ...names.map((name) => call('exact', name))]),
    ...Object.entries(families).flatMap(([prefix, rule]) => [...ruleCalls(rule), call('family', prefix)]),
    ...ruleCalls(credential),
    call('credentials', shapePattern(credentialShape)),
  ];
}

function passwordCalls({ rule, sparedShape, spared }: PasswordRule): string[] {
  return [
    ...ruleCalls(rule),
    call('passwords', shapePattern(sparedShape)),
    ...spared.flatMap(({ agents, names }) => [
      call('sparedFor', agents.join(' ')),
      ...names.map((name) => call('spare', name)),
    ]),
  ];
}

function rulesBeyondNames({ sets = [], gitConfig = [], passwordUrl, countsAsUnset = {} }: CompactTable): string[] {
  return [
    ...sets.flatMap(({ lead, names, rule }) => [
      ...ruleCalls(rule),
      call('lead', lead),
      ...names.map((name) => call('member', name)),
    ]),
    ...gitConfig.flatMap(({ entries, rule }) => [
      ...ruleCalls(rule),
      ...entries.map((entry) => call('gitEntry', entry)),
    ]),
    ...(passwordUrl ? passwordCalls(passwordUrl) : []),
    ...Object.entries(countsAsUnset).flatMap(([name, values]) =>
      values.map((value) => call('add', `unset ${name}`, value)),
    ),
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
    ...rulesBeyondNames(table),
  ];
  return `function loadTable() {\n  ${statements.join('\n  ')}\n}`;
}
