import type { CompactTable } from '../runtime/compact.js';
import { type Drop, POLICIES, type Rule } from '../runtime/table.js';
import { awkString, call } from './awk.js';
import { fewLeftOut } from './name-runs.js';
import { launchCalls } from './sh-launch.js';

/** Most drops are for all agents but a few, which then follow a `!`. */
function agentsText(agents: readonly string[], all: readonly string[]): string {
  const others = fewLeftOut(agents, all);
  return (others ? ['!', ...others] : agents).join(' ');
}

/** A name has no space, so a list of them is one text. */
function dropFields({ agents, policy, ifPresent, unlessSet, values = [] }: Drop, all: readonly string[]): string[] {
  return [
    `for ${agentsText(agents, all)}`,
    ...(policy ? [`policy ${policy}`] : []),
    ...(ifPresent ? [`ifPresent ${ifPresent.join(' ')}`] : []),
    ...(unlessSet ? [`unlessSet ${unlessSet.join(' ')}`] : []),
    ...values.map((value) => `value ${value}`),
  ];
}

/** In the form that `readRule` in templates/sh/table.awk takes. */
function ruleCall(rule: Rule, agents: readonly string[]): string {
  const fields = [rule.class, ...rule.drops.flatMap((drop) => dropFields(drop, agents))];
  return call('beginRule', fields.map((field) => field.replace(/[%;]/g, encodeURIComponent)).join(';'));
}

function rules({ agents, groups, families, credential, credentialShape }: CompactTable): string[] {
  return [
    ...groups.flatMap(({ rule, names }) => [ruleCall(rule, agents), call('exact', names.join(' '))]),
    ...Object.entries(families).flatMap(([prefix, rule]) => [ruleCall(rule, agents), call('family', prefix)]),
    ruleCall(credential, agents),
    call('credentials', credentialShape.join(' ')),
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
    ...sets.flatMap(({ lead, names, rule }) => [ruleCall(rule, agents), call('lead', lead, names.join(' '))]),
    ...gitConfig.flatMap(({ entries, rule }) => [
      ruleCall(rule, agents),
      ...entries.map((entry) => call('gitEntry', entry)),
    ]),
    ...(passwordUrl ? [ruleCall(passwordUrl.rule, agents), call('passwords', passwordUrl.sparedShape.join(' '))] : []),
    ...Object.entries(countsAsUnset).flatMap(([name, values]) =>
      values.map((value) => call('add', `unset ${name}`, value)),
    ),
  ];
}

function awkFunction(name: string, statements: readonly string[]): string {
  return `function ${name}() {\n  ${statements.join('\n  ')}\n}`;
}

/** The table as awk functions, made of the calls that templates/sh/ defines. Every run needs only the first. */
export function awkTable(table: CompactTable, version: string): string {
  const spared = (table.passwordUrl?.spared ?? []).map(({ agents, names }) =>
    call('spare', agentsText(agents, table.agents), names.join(' ')),
  );
  return [
    awkFunction('loadTable', [
      `VERSION = ${awkString(version)}`,
      call('addWords', 'agent', table.agents.join(' ')),
      call('addWords', 'policy', POLICIES.join(' ')),
      ...rules(table),
      ...rulesBeyondNames(table),
    ]),
    awkFunction('loadLaunches', launchCalls(table)),
    awkFunction('loadSpared', spared),
  ].join('\n');
}
