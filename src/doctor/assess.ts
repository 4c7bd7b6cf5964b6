import { namespaceOwner } from '../harnesses/index.js';
import { classify, explainEnv } from '../runtime/index.js';
import { matcherOf } from '../runtime/overrides.js';
import { DAEMON, type RuleTable } from '../runtime/table.js';
import { sortedUnique } from '../support/text.js';
import { droppedWithout, markersAmong } from './markers.js';
import { agentOf, isWaitingExec } from './programs.js';
import { provenanceOf } from './provenance.js';
import { ancestorsOf, type Lineage, type ProcessTable, type Running } from './running.js';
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
  /** Those of its markers that `launcher` set on purpose. */
  handshake: string[];
  foreignLogins: string[];
  /** The markers and foreign logins that `--keep` lets pass. They are in no other list. */
  kept: string[];
  /** What must go together with its stale markers: a host's route, and what a session forced on its shell. */
  companions: string[];
  /** Names in a harness's namespace that the rules don't know. */
  unclassified: string[];
  /** The harness that it is. */
  agent?: string | undefined;
  /** The pid of the ancestor that planted its markers. */
  session?: number | undefined;
  launcher?: string | undefined;
  /** Set where the environment that it started with doesn't count. */
  scrubbed?: true;
  /** Set for a tmux server that was judged by its global environment. */
  tmux?: true;
  /** Why it was skipped. */
  reason?: string | undefined;
}

function withNothing(pid: number, status: ProcessStatus): Assessment {
  const lists = { markers: [], stale: [], handshake: [], foreignLogins: [], kept: [] };
  return { pid, status, ...lists, companions: [], unclassified: [] };
}

export function skipped(pid: number, reason: string | undefined): Assessment {
  return { ...withNothing(pid, 'skipped'), reason };
}

function assessEnvironment(rules: RuleTable, lineage: Lineage, keep: readonly string[]): Assessment {
  const { running, env } = lineage;
  const agent = agentOf(rules, running);
  const isKept = matcherOf(keep);
  const counting = (names: readonly string[]): string[] => sortedUnique(names.filter((name) => !isKept(name)));
  const dropped = explainEnv(rules, env, { agent: agent ?? DAEMON });
  const allMarkers = markersAmong(rules, dropped);
  const logins = dropped.filter((variable) => variable.class === 'login').map(({ name }) => name);
  const { stale, session, handshake, launcher } = provenanceOf(rules, lineage, { markers: allMarkers, agent, isKept });
  const [markers, foreignLogins] = [counting(allMarkers), counting(logins)];

  // A companion is what nothing would recognise once the stale markers are gone.
  const later = stale.length > 0 ? droppedWithout(rules, env, stale, agent) : dropped;
  const companions = dropped.filter(({ name }) => !stale.includes(name) && !later.some((one) => one.name === name));
  const healthy = markers.length > 0 ? 'in-session' : 'clean';
  return {
    pid: running.pid,
    status: stale.length > 0 || foreignLogins.length > 0 ? 'contaminated' : healthy,
    markers,
    stale,
    handshake,
    foreignLogins,
    kept: sortedUnique([...allMarkers, ...logins].filter(isKept)),
    companions: counting(companions.map(({ name }) => name)),
    unclassified: counting(Object.keys(env).filter((name) => namespaceOwner(name) && !classify(rules, name))),
    agent,
    session: markers.length > 0 ? session?.pid : undefined,
    launcher,
  };
}

/** The ancestors whose variables can have reached a process. */
function sourcesOf(running: Running, table: ProcessTable): Running[] {
  const ancestors = ancestorsOf(running, table);
  const scrubber = ancestors.findIndex(({ scrubbed }) => scrubbed);
  return scrubber < 0 ? ancestors : ancestors.slice(0, scrubber + 1);
}

/** A tmux server is judged by `global`, since that is what it hands on. `keep` is what is passed on purpose. */
export function assess(
  rules: RuleTable,
  running: Running,
  table: ProcessTable,
  global?: GlobalEnvironment,
  keep: readonly string[] = [],
): Assessment {
  const { pid, parent, name, scrubbed } = running;
  const startup = running.startup();
  const { env, unreadable } = global?.env
    ? global
    : { env: startup.env, unreadable: global?.unreadable ?? startup.unreadable };
  const found = env && assessEnvironment(rules, { running, env, ancestors: sourcesOf(running, table) }, keep);
  // A part of an environment can prove contamination, and nothing else.
  if (!found || (unreadable && found.status !== 'contaminated')) return { ...skipped(pid, unreadable), parent, name };
  if (global?.env) return { ...found, parent, name, tmux: true };
  const isExcused = scrubbed || (found.status === 'contaminated' && isWaitingExec(running));
  return { ...(isExcused ? { ...withNothing(pid, 'clean'), scrubbed: true } : found), parent, name };
}
