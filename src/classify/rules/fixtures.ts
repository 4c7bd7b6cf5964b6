import { harnessById, isInNamespaces } from '../../harnesses/index.js';
import { type Ledger, releasesWith } from '../../ledger/ledger.js';
import { DAEMON, type RuleTable, UNKNOWN } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import type { Classification, Entry } from '../classification.js';
import { decisionOn, isCredentialClass, isMarkerClass } from '../lookup.js';
import { isReadBy } from './drops.js';
import { defaultLoss, dropsOn } from './verdict.js';

/** Names to try a sanitizer with, under no policy. One that goes only beside a marker, or with some values, is in neither list. */
export interface Fixtures {
  MUST_SURVIVE: Record<string, string[]>;
  MUST_DROP: Record<string, string[]>;
  /** For each name of MUST_SURVIVE, the oldest scanned release of each harness that has it, as `claude@2.1.261`. */
  SEEN_IN: Record<string, string[]>;
}

/** Whether an agent depends on a name, going by its class and not by the compiled rules, which this is to check. */
function dependsOn(agent: string, entry: Entry, { profiles }: Classification): boolean {
  const { clouds = [], foreignProviders = [] } = profiles.get(agent) ?? {};
  if (clouds.some(({ switches, needs }) => [...switches, ...needs].includes(entry.name))) return true;
  const harness = harnessById(agent);
  // A build also reads PATH, NODE_OPTIONS and the like, where a fixture's fake value would break whatever is tested.
  if (entry.class === 'config') return harness ? isInNamespaces(harness, entry.name) : entry.owner === agent;
  if (!isCredentialClass(entry.class)) return false;
  return isReadBy(entry, agent, profiles) && !foreignProviders.some((provider) => provider === entry.provider);
}

/** For an agent that has no builds, its classification is all that is known. */
function declaredFor(agent: string, classification: Classification): string[] {
  const { entries, profiles, protections } = classification;
  if (harnessById(agent) || !profiles.has(agent)) return [];
  const isNeeded = (entry: Entry): boolean =>
    entry.class === 'restriction'
      ? entry.owner === agent
      : !entry.undeterminedWith && dependsOn(agent, entry, classification);
  const names = [
    ...[...entries.values()].filter(isNeeded),
    ...protections.filter(({ agents }) => agents.includes(agent)),
  ];
  return names.map(({ name }) => name);
}

function needed(agent: string, classification: Classification, ledgers: readonly Ledger[]): string[] {
  const standsForAll = agent === DAEMON || agent === UNKNOWN;
  const protections = classification.protections.filter(({ agents }) => agents.includes(agent));
  const protectedNames = new Set(protections.map(({ name }) => name));
  const setGuards = classification.sets.flatMap(({ unless }) => unless);
  return ledgers.flatMap((ledger) => {
    return [...ledger.variables.keys()].filter((name) => {
      const entry = classification.entries.get(name);
      // Any agent may start the harness that a restriction binds.
      if (entry?.class === 'restriction' || setGuards.includes(name)) return true;
      if (!standsForAll && agent !== ledger.harness) return false;
      if (protectedNames.has(name)) return true;
      if (!entry || entry.undeterminedWith) return false;
      if (agent === UNKNOWN && entry.class === 'login') return entry.guardsServer === true;
      if (agent === DAEMON && (entry.residue || entry.modeSwitch)) return false;
      return dependsOn(ledger.harness, entry, classification);
    });
  });
}

/** Both lists must hold in one environment, so this one has no name that rescues a marker, and none that goes with one. */
function mustSurvive(agent: string, classification: Classification, ledgers: readonly Ledger[]): string[] {
  const { entries, sets } = classification;
  const rescuers = new Set([...entries.values()].flatMap(({ staysWith }) => staysWith));
  const names = [...needed(agent, classification, ledgers), ...declaredFor(agent, classification)].filter(
    (name) => !rescuers.has(name),
  );
  const leaving = sets.filter(
    ({ lead, unless }) =>
      isMarkerClass(decisionOn(classification, lead)?.class) && !unless.some((guard) => names.includes(guard)),
  );
  return sortedUnique(names.filter((name) => !leaving.some((set) => set.names.includes(name))));
}

export function fixturesOf(table: RuleTable, classification: Classification, ledgers: readonly Ledger[]): Fixtures {
  const perAgent = (namesOf: (agent: string) => string[]): Record<string, string[]> =>
    Object.fromEntries(table.agents.map((agent) => [agent, namesOf(agent)]));
  const known = sortedUnique([
    ...classification.entries.keys(),
    ...classification.families.flatMap((family) => family.matches),
    ...ledgers.flatMap((ledger) => [...ledger.variables.keys()]),
  ]);
  const droppable = known.filter((name) => dropsOn(table, name).length > 0);
  const seenIn = (name: string): string[] =>
    ledgers
      .filter((ledger) => ledger.variables.has(name))
      .map((ledger) => `${ledger.harness}@${releasesWith(ledger, name)[0]}`);

  const MUST_SURVIVE = perAgent((agent) => mustSurvive(agent, classification, ledgers));
  return {
    MUST_SURVIVE,
    MUST_DROP: perAgent((agent) => droppable.filter((name) => defaultLoss(table, name, agent) === 'always')),
    SEEN_IN: Object.fromEntries(sortedUnique(Object.values(MUST_SURVIVE).flat()).map((name) => [name, seenIn(name)])),
  };
}
