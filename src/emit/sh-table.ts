import type { CompactTable } from '../runtime/compact.js';
import { type CredentialShape, type PasswordRule, POLICIES, type Rule } from '../runtime/table.js';
import { awkString, call } from './awk.js';
import { launchCalls } from './sh-launch.js';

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

/** The table as the awk function `loadTable`, made of the calls that templates/sh/ defines. */
export function awkTable(table: CompactTable, version: string): string {
  const lists = {
    agent: table.agents,
    policy: POLICIES,
  };
  const statements = [
    `VERSION = ${awkString(version)}`,
    ...Object.entries(lists).flatMap(([list, items]) => items.map((item) => call('add', list, item))),
    ...launchCalls(table),
    ...rules(table),
    ...rulesBeyondNames(table),
  ];
  return `function loadTable() {\n  ${statements.join('\n  ')}\n}`;
}
