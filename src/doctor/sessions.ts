import { harnessById } from '../harnesses/index.js';
import { classify } from '../runtime/index.js';
import type { RuleTable } from '../runtime/table.js';
import { isHandshakeName } from './handshakes.js';
import { agentOf, isApp } from './programs.js';
import { carries, type Lineage, type Running } from './running.js';

const INIT = 1;

/**
 * The ancestor that a marker such as `NAMESPACE_PID` names. One that merely got a dead session's pid descends from
 * that session, and so started with the marker itself. Pid 1 is everyone's ancestor, and proves nothing.
 */
function namedSession(rules: RuleTable, owner: string, pidMarker: string, lineage: Lineage): Running | undefined {
  const { running, env, ancestors } = lineage;
  const line = [running, ...ancestors];
  const at = line.findIndex(({ pid }) => String(pid) === env[pidMarker]);
  const named = line[at];
  if (!named || carries(line[at + 1], pidMarker, env)) return undefined;
  return agentOf(rules, named) === owner || (named.pid !== INIT && !carries(named, pidMarker, env)) ? named : undefined;
}

/** Whether a process between this one and `planter` is known to have started without the marker's value. */
function isInterrupted(name: string, planter: Running, { env, ancestors }: Lineage): boolean {
  const between = ancestors.slice(0, ancestors.indexOf(planter));
  return between.some((ancestor) => !ancestor.startup().unreadable && !carries(ancestor, name, env));
}

/** Who planted each of one owner's markers. A planter gave a value that it didn't start with. */
function plantersOf(
  rules: RuleTable,
  owner: string | undefined,
  markers: readonly string[],
  lineage: Lineage,
): (Running | undefined)[] {
  const { running, env, ancestors } = lineage;
  const namespaces = harnessById(owner ?? '')?.namespaces ?? [];
  const pidMarker = markers.find((name) => namespaces.some((namespace) => name === `${namespace}PID`));
  if (owner && pidMarker) return Array(markers.length).fill(namedSession(rules, owner, pidMarker, lineage));

  const agents = ancestors.filter((ancestor) => {
    const agent = agentOf(rules, ancestor);
    return agent !== undefined && (owner === undefined || agent === owner);
  });
  // An agent plants its constants anew with each id, but a wrapper that starts the real agent plants no id.
  const [nearest] = agents;
  const opened = nearest && agentOf(rules, running) !== owner && markers.some((name) => !carries(nearest, name, env));
  return markers.map((name) => {
    const lacks = (ancestor: Running): boolean => !carries(ancestor, name, env);
    const source = ancestors.find(lacks);
    const planter = opened ? nearest : (agents.find(lacks) ?? (source && isApp(source, owner) ? source : undefined));
    // What a launcher sets below a session is not that session's.
    return planter && isHandshakeName(name) && isInterrupted(name, planter, lineage) ? undefined : planter;
  });
}

/** The markers that a live session or an app planted, each with its planter, which is still an ancestor. */
export function plantedBy(rules: RuleTable, markers: readonly string[], lineage: Lineage): Map<string, Running> {
  const byOwner = new Map<string | undefined, string[]>();
  for (const name of markers) {
    const owner = classify(rules, name)?.harness;
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), name]);
  }
  const planterOf = new Map<string, Running>();
  for (const [owner, names] of byOwner) {
    for (const [at, planter] of plantersOf(rules, owner, names, lineage).entries()) {
      if (planter) planterOf.set(names[at] as string, planter);
    }
  }
  // Any live session accounts for the markers that all harnesses share.
  const [session] = planterOf.values();
  for (const name of byOwner.get(undefined) ?? []) if (session && !planterOf.has(name)) planterOf.set(name, session);
  return planterOf;
}
