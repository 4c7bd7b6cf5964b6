import { isMarkerClass } from '../classify/lookup.js';
import { namespaceOwner } from '../harnesses/index.js';
import { classify, explainEnv } from '../runtime/index.js';
import type { Dropped } from '../runtime/sanitize.js';
import { DAEMON, type RuleTable } from '../runtime/table.js';
import { sortedUnique } from '../support/text.js';
import { ancestorsOf, type Environment, type ProcessTable, type Running } from './running.js';
import { agentOf, provenanceOf } from './sessions.js';
import type { GlobalEnvironment } from './tmux.js';

export type ProcessStatus = 'contaminated' | 'clean' | 'in-session' | 'skipped';

/** What `doctor` says of one process. It holds no value and no argument. */
export interface Assessment {
  pid: number;
  parent?: number;
  name?: string;
  status: ProcessStatus;
  /** Its identity and host variables, and those of them that no ancestor planted. */
  markers: string[];
  stale: string[];
  foreignLogins: string[];
  /** What must go together with its stale markers: a host's route, and what a session forced on its shell. */
  companions: string[];
  /** Names in a harness's namespace that the rules don't know. */
  unclassified: string[];
  /** The harness that it is. */
  agent?: string | undefined;
  /** The pid of the ancestor that planted its markers. */
  session?: number | undefined;
  /** Set for a tmux server that was judged by its global environment. */
  tmux?: true;
  /** Why it was skipped. */
  reason?: string | undefined;
}

export function skipped(pid: number, reason: string | undefined): Assessment {
  return {
    pid,
    status: 'skipped',
    markers: [],
    stale: [],
    foreignLogins: [],
    companions: [],
    unclassified: [],
    reason,
  };
}

/** Of the `dropped` names, those that nothing would recognise once the markers are gone. */
function companionsOf(
  rules: RuleTable,
  env: Environment,
  { agent, dropped, markers }: { agent: string; dropped: readonly Dropped[]; markers: readonly string[] },
): string[] {
  const withoutMarkers = Object.fromEntries(Object.entries(env).filter(([name]) => !markers.includes(name)));
  const later = explainEnv(rules, withoutMarkers, { agent }).map(({ name }) => name);
  return sortedUnique(
    dropped.map(({ name }) => name).filter((name) => !markers.includes(name) && !later.includes(name)),
  );
}

function assessEnvironment(rules: RuleTable, running: Running, env: Environment, table: ProcessTable): Assessment {
  const agent = agentOf(rules, running);
  const dropped = explainEnv(rules, env, { agent: agent ?? DAEMON });
  const namesOf = (...classes: string[]): string[] =>
    sortedUnique(dropped.filter((variable) => classes.includes(variable.class)).map(({ name }) => name));
  // A name that goes with a marker is explained by that marker's class.
  const markers = namesOf('identity', 'host').filter((name) => isMarkerClass(classify(rules, name)?.class));
  const foreignLogins = namesOf('login');
  const { stale, session } = provenanceOf(rules, markers, { running, env, ancestors: ancestorsOf(running, table) });
  const unclassified = sortedUnique(Object.keys(env).filter((name) => namespaceOwner(name) && !classify(rules, name)));
  const companions =
    stale.length > 0 ? companionsOf(rules, env, { agent: agent ?? DAEMON, dropped, markers: stale }) : [];
  const healthy = markers.length > 0 ? 'in-session' : 'clean';
  const status = stale.length > 0 || foreignLogins.length > 0 ? 'contaminated' : healthy;
  return {
    pid: running.pid,
    status,
    markers,
    stale,
    foreignLogins,
    companions,
    unclassified,
    agent,
    session: session?.pid,
  };
}

/** A tmux server is judged by `global`, since that is what it hands on. */
export function assess(
  rules: RuleTable,
  running: Running,
  table: ProcessTable,
  global?: GlobalEnvironment,
): Assessment {
  const { pid, parent, name } = running;
  const startup = running.startup();
  const { env, unreadable } = global?.env
    ? global
    : { env: startup.env, unreadable: global?.unreadable ?? startup.unreadable };
  const found = env && assessEnvironment(rules, running, env, table);
  // A part of an environment can prove contamination, and nothing else.
  if (!found || (unreadable && found.status !== 'contaminated')) return { ...skipped(pid, unreadable), parent, name };
  return { ...found, parent, name, ...(global?.env && { tmux: true }) };
}
