import type { CompactTable } from '../runtime/compact.js';
import { type CredentialShape, type Drop, type PasswordRule, POLICIES, type Rule } from '../runtime/table.js';
import { awkString, call } from './awk.js';
import { fewLeftOut, nameRuns } from './name-runs.js';
import { launchCalls } from './sh-launch.js';

/** Old awks limit the length of a string in the program. */
const NAMES_PER_CALL = 16;

/** A name has no space, so a list of them is one text. */
function nameCalls(action: string, names: readonly string[]): string[] {
  const batches = nameRuns(names).flatMap(({ prefix, endings }) =>
    Array.from({ length: Math.ceil(endings.length / NAMES_PER_CALL) }, (_, index) => ({
      prefix,
      endings: endings.slice(index * NAMES_PER_CALL, (index + 1) * NAMES_PER_CALL),
    })),
  );
  return batches.map(({ prefix, endings }) => call(action, endings.join(' '), ...(prefix ? [prefix] : [])));
}

/** Most drops are for all agents but a few, which then follow a `!`. */
function agentsText(agents: readonly string[], all: readonly string[]): string {
  const others = fewLeftOut(agents, all);
  return (others ? ['!', ...others] : agents).join(' ');
}

function dropCalls(
  { agents, policy, ifPresent = [], unlessSet = [], values = [] }: Drop,
  all: readonly string[],
): string[] {
  return [
    call('beginDrop', agentsText(agents, all), ...(policy ? [policy] : [])),
    ...nameCalls('ifPresent', ifPresent),
    ...nameCalls('unlessSet', unlessSet),
    ...values.map((value) => call('ifValue', value)),
  ];
}

function ruleCalls(rule: Rule, agents: readonly string[]): string[] {
  return [call('beginRule', rule.class), ...rule.drops.flatMap((drop) => dropCalls(drop, agents))];
}

function shapePattern(shape: CredentialShape): string {
  return `^(${shape.join('|').replaceAll('*', '.*')})$`;
}

function rules({ agents, groups, families, credential, credentialShape }: CompactTable): string[] {
  return [
    ...groups.flatMap(({ rule, names }) => [...ruleCalls(rule, agents), ...nameCalls('exact', names)]),
    ...Object.entries(families).flatMap(([prefix, rule]) => [...ruleCalls(rule, agents), call('family', prefix)]),
    ...ruleCalls(credential, agents),
    call('credentials', shapePattern(credentialShape)),
  ];
}

function passwordCalls({ rule, sparedShape, spared }: PasswordRule, agents: readonly string[]): string[] {
  return [
    ...ruleCalls(rule, agents),
    call('passwords', shapePattern(sparedShape)),
    ...spared.flatMap((group) => [
      call('sparedFor', agentsText(group.agents, agents)),
      ...nameCalls('spare', group.names),
    ]),
  ];
}

function rulesBeyondNames({
  agents,
  sets = [],
  gitConfig = [],
  passwordUrl,
  countsAsUnset = {},
}: CompactTable): string[] {
  return [
    ...sets.flatMap(({ lead, names, rule }) => [
      ...ruleCalls(rule, agents),
      call('lead', lead),
      ...nameCalls('members', names),
    ]),
    ...gitConfig.flatMap(({ entries, rule }) => [
      ...ruleCalls(rule, agents),
      ...entries.map((entry) => call('gitEntry', entry)),
    ]),
    ...(passwordUrl ? passwordCalls(passwordUrl, agents) : []),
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
