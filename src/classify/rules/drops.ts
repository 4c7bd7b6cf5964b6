import type { Ledger } from '../../ledger/ledger.js';
import { DAEMON, type Drop, UNKNOWN } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import { isCredentialShaped } from '../../table/credential-names.js';
import { allAgents, namedAgents } from '../agents.js';
import type { Classification, Entry } from '../classification.js';
import { isCredentialClass, isMarkerClass } from '../lookup.js';

type Profiles = Classification['profiles'];

/** What of an entry decides its verdict. A family has the class and the owner alone. */
export type Subject = Pick<Entry, 'class' | 'owner'> & Partial<Entry>;

/** Whether an agent needs a name for itself. Its own secrets it doesn't need, unless its profile says so. */
export function isReadBy(subject: Subject, agent: string, profiles: Profiles): boolean {
  const { class: kind, owner, name = '', readBy = [] } = subject;
  if (isCredentialClass(kind) && profiles.get(agent)?.reads.includes(name)) return true;
  return kind !== 'secret' && (owner === agent || readBy.includes(agent));
}

export function keepsLogin(subject: Subject, agent: string, profiles: Profiles): boolean {
  if (agent === UNKNOWN) return subject.guardsServer === true;
  return agent === DAEMON || isReadBy(subject, agent, profiles);
}

/** The agents that lose a name with no policy. */
function defaultLosers(subject: Subject, profiles: Profiles): readonly string[] {
  switch (subject.class) {
    case 'identity':
    case 'host':
      return allAgents({ profiles });
    case 'login':
      return allAgents({ profiles }).filter((agent) => !keepsLogin(subject, agent, profiles));
    case 'provider-key':
      return namedAgents({ profiles }).filter((id) =>
        profiles.get(id)?.foreignProviders.some((one) => one === subject.provider),
      );
    default:
      return [];
  }
}

function conditionsOf({ beside = [], values = [] }: Subject): Pick<Drop, 'ifPresent' | 'values'> {
  return {
    ...(beside.length > 0 && { ifPresent: sortedUnique(beside) }),
    ...(values.length > 0 && { values: sortedUnique(values) }),
  };
}

function defaultDrops(subject: Subject, profiles: Profiles): Drop[] {
  const conditions = isMarkerClass(subject.class) ? conditionsOf(subject) : {};
  return defaultLosers(subject, profiles).map((agent) => {
    const mayNeedIt = agent === DAEMON || isReadBy(subject, agent, profiles);
    return { agents: [agent], ...conditions, ...unlessSet(mayNeedIt ? (subject.staysWith ?? []) : []) };
  });
}

export function unlessSet(names: readonly string[]): Pick<Drop, 'unlessSet'> {
  return names.length > 0 ? { unlessSet: sortedUnique(names) } : {};
}

/** A password that passes where its marker is absent is the user's own, but still none of another agent's business. */
function strictDropsOfConditional(subject: Subject, profiles: Profiles): Drop[] {
  if (!isCredentialShaped(subject.name ?? '')) return [];
  return [
    {
      agents: allAgents({ profiles }).filter((agent) => agent !== DAEMON && !isReadBy(subject, agent, profiles)),
      policy: 'strict',
    },
  ];
}

function strictDrops(subject: Subject, profiles: Profiles): Drop[] {
  if (isMarkerClass(subject.class) && (subject.beside?.length || subject.values?.length))
    return strictDropsOfConditional(subject, profiles);
  if (subject.class !== 'secret' && subject.class !== 'provider-key') return [];
  const alreadyLost = defaultLosers(subject, profiles);
  const heirs = namedAgents({ profiles }).filter((id) => !alreadyLost.includes(id));
  const losers = heirs.filter((id) => !isReadBy(subject, id, profiles));
  const switchesOf = (id: string): string[] =>
    (profiles.get(id)?.clouds ?? [])
      .filter(({ needs }) => needs.some((name) => name === subject.name))
      .flatMap(({ switches }) => switches);

  const switches = new Map<string, string[]>([...losers.map((id) => [id, switchesOf(id)] as const), [UNKNOWN, []]]);
  // A daemon keeps what any agent would keep.
  if (losers.length === heirs.length) switches.set(DAEMON, losers.flatMap(switchesOf));
  return [...switches].map(([agent, names]) => ({ agents: [agent], policy: 'strict', ...unlessSet(names) }));
}

function subscriptionDrops(subject: Subject, profiles: Profiles): Drop[] {
  return namedAgents({ profiles }).flatMap((id) =>
    (profiles.get(id)?.subscription ?? [])
      .filter(({ keys }) => keys.some((name) => name === subject.name))
      .map(({ unless }): Drop => ({ agents: [id], policy: 'subscription', ...unlessSet(unless) })),
  );
}

/** A daemon outlives its session's markers, so it loses residue with no policy: later nothing could recognise it. */
export function asResidue(
  condition: Pick<Drop, 'ifPresent' | 'values'>,
  profiles: Profiles,
  daemonKeeps = false,
): Drop[] {
  const byPolicy: Drop = {
    agents: allAgents({ profiles }).filter((agent) => daemonKeeps || agent !== DAEMON),
    policy: 'residue',
    ...condition,
  };
  return daemonKeeps ? [byPolicy] : [{ agents: [DAEMON], ...condition }, byPolicy];
}

function residueDrops(subject: Subject, { profiles, protections }: Classification, ledgers: readonly Ledger[]): Drop[] {
  const { name, residue, beside = [] } = subject;
  if (!residue || name === undefined) return [];
  const isProtected = protections.some((protection) => protection.name === name && protection.agents.includes(DAEMON));
  const observed = namedAgents({ profiles }).flatMap((id) => {
    const values = ledgers.find(({ harness }) => harness === id)?.variables.get(name)?.observed?.toolValues ?? [];
    const ifPresent = sortedUnique(profiles.get(id)?.markers ?? []);
    return values.length > 0 && ifPresent.length > 0 ? [{ ifPresent, values: sortedUnique(values) }] : [];
  });
  const declared = beside.length > 0 ? [conditionsOf(subject)] : [];
  return [...observed, ...declared].flatMap((condition) => asResidue(condition, profiles, isProtected));
}

function modeSwitchDrops(subject: Subject, profiles: Profiles): Drop[] {
  const beside = profiles.get(subject.owner ?? '')?.markers ?? [];
  return subject.modeSwitch && beside.length > 0 ? [{ agents: [DAEMON], ...conditionsOf({ ...subject, beside }) }] : [];
}

/** Joins the drops that differ only in their agents. */
function merged(drops: Drop[], order: readonly string[]): Drop[] {
  const byCondition = new Map<string, Drop>();
  for (const { agents, ...condition } of drops) {
    const key = JSON.stringify(condition);
    const earlier = byCondition.get(key)?.agents ?? [];
    const both = order.filter((agent) => agents.includes(agent) || earlier.includes(agent));
    byCondition.set(key, { agents: both, ...condition });
  }
  return [...byCondition.values()];
}

/** Resolves what the classes and the policies mean for one entry or family. */
export function dropsOf(subject: Subject, classification: Classification, ledgers: readonly Ledger[]): Drop[] {
  const { profiles } = classification;
  const drops = [
    ...defaultDrops(subject, profiles),
    ...strictDrops(subject, profiles),
    ...subscriptionDrops(subject, profiles),
    ...residueDrops(subject, classification, ledgers),
    ...modeSwitchDrops(subject, profiles),
  ];
  return drops.length > 0 ? merged(drops, allAgents(classification)) : [];
}
