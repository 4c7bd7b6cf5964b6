import type { RuleTable } from '../../runtime/table.js';
import { Refusal } from '../../support/errors.js';
import { counted, sortedUnique } from '../../support/text.js';
import type { Classification, Place } from '../classification.js';
import { familyOf } from '../lookup.js';
import { errorAt, type Problem, placeText, problemText } from '../problem.js';
import type { CompiledRoot } from './compile.js';
import { type Fixtures, fixturesOf } from './fixtures.js';
import { liftedBy } from './restrictions.js';
import { defaultLoss, dropsOn } from './verdict.js';

function at(place: Place | undefined, message: string): Problem {
  return errorAt(place ?? { file: 'classification', line: 1 }, message);
}

function placeOfRule(classification: Classification, name: string): Place | undefined {
  return (classification.entries.get(name) ?? familyOf(classification, name))?.place;
}

function* lostProtections(table: RuleTable, classification: Classification): Generator<Problem> {
  for (const { name, agents, place } of classification.protections) {
    const losers = agents.filter((agent) => defaultLoss(table, name, agent) !== 'never');
    if (losers.length === 0) continue;
    const cause = `${losers.join(', ')} would lose ${name}, which ${placeText(place)} protects; give it another class`;
    const lift = place.shipped ? ', or list it under "protected" with "agents: []"' : '';
    yield at(placeOfRule(classification, name), cause + lift);
  }
}

function* lostFixtures(table: RuleTable, classification: Classification, fixtures: Fixtures): Generator<Problem> {
  for (const [agent, names] of Object.entries(fixtures.MUST_SURVIVE)) {
    for (const name of names.filter((candidate) => defaultLoss(table, candidate, agent) !== 'never')) {
      const cause = `${agent} would lose ${name}, which is in its MUST_SURVIVE; give it another class`;
      yield at(placeOfRule(classification, name), cause);
    }
  }
}

function* failedExamples(table: RuleTable, { families }: Classification): Generator<Problem> {
  const nobodyInherits = (name: string): boolean =>
    table.agents.every((agent) => defaultLoss(table, name, agent) === 'always');
  for (const { prefix, matches, nearMisses, place } of families) {
    for (const name of matches.filter((match) => !nobodyInherits(match))) {
      yield at(place, `${name} is no match of the family ${prefix}: the whole table lets it pass`);
    }
    for (const name of nearMisses.filter(nobodyInherits)) {
      yield at(place, `${name} is no near miss of the family ${prefix}: the whole table drops it`);
    }
  }
}

/** A switch that went while its credential stayed would leave that to go in a second pass. */
function* droppableSwitches(table: RuleTable, classification: Classification): Generator<Problem> {
  const sets = (table.sets ?? []).map(({ lead, rule }) => [`the names that go with ${lead}`, rule] as const);
  for (const [name, { drops }] of [...Object.entries(table.names), ...sets]) {
    for (const { agents, unlessSet = [] } of drops) {
      for (const guard of unlessSet) {
        const ownDrops = dropsOn(table, guard).filter((drop) => !drop.unlessSet?.includes(guard));
        const loser = agents.find((agent) => ownDrops.some((drop) => drop.agents.includes(agent)));
        if (!loser) continue;
        const cause = `${guard} decides whether ${loser} keeps ${name}, so ${loser} must never lose it`;
        yield at(placeOfRule(classification, guard), `${cause}; make it config, or take it out of that condition`);
      }
    }
  }
}

/** Apart from `requireSafe`, because a trace of a new release can bring it about, and `diff` must still run to show it. */
export function requireRestrictionsKept(compiled: CompiledRoot): void {
  const names = sortedUnique(compiled.ledgers.flatMap(({ effects }) => [...effects.keys()]));
  refuseFaults(
    names.flatMap((name) => {
      const [refusal] = liftedBy(compiled, name);
      const cause = `the rules drop ${name}, which restricts: with it a harness refuses ${refusal}`;
      const advice = `run "harness-env classify ${name} --as restriction --reason …", or say with --despite-restriction why it must go`;
      return refusal ? [at(placeOfRule(compiled.classification, name), `${cause}; ${advice}`)] : [];
    }),
  );
}

function refuseFaults(faults: readonly Problem[]): void {
  const [first, ...others] = faults.map(problemText);
  if (first) throw new Refusal(others.length > 0 ? `${first} (and ${counted(others.length, 'more fault')})` : first);
}

/** Tries the compiled table as a whole against what the classification promises. */
export function tableFaults(
  { table, classification, ledgers }: CompiledRoot,
  fixtures: Fixtures = fixturesOf(table, classification, ledgers),
): Problem[] {
  return [
    ...lostProtections(table, classification),
    ...lostFixtures(table, classification, fixtures),
    ...failedExamples(table, classification),
    ...droppableSwitches(table, classification),
  ];
}

export function requireSafe(compiled: CompiledRoot, fixtures?: Fixtures): void {
  refuseFaults(tableFaults(compiled, fixtures));
}
