import { namespaceOwner } from '../../harnesses/index.js';
import { effectEver, handlingOf } from '../../ledger/effects.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Class, Classification } from '../classification.js';
import { decisionOn, familyOf, isMarkerClass } from '../lookup.js';
import type { Finding } from './finding.js';
import { kinAmong } from './kin.js';
import { firstWord, shapeOf } from './shapes.js';
import { type Facts, HIGH, type NameGroup, SIGNALS } from './signals.js';

export type Ranking = Pick<
  Finding,
  'risk' | 'weight' | 'reasons' | 'evidence' | 'effects' | 'suggested' | 'grounds'
> & {
  /** What each of the reasons adds to the weight. */
  weights: number[];
};

/** Ranks names of a ledger. The decisions on `ignored` names count for nothing, neither for them nor their neighbours. */
export function rankerFor(
  ledger: Ledger,
  classification: Classification,
  ignored: ReadonlySet<string> = new Set(),
): (name: string) => Ranking {
  const classOf = (name: string): Class | undefined =>
    ignored.has(name) ? undefined : decisionOn(classification, name)?.class;
  const isMarker = (name: string): boolean => isMarkerClass(classOf(name));
  const groupsWith = (groups: readonly string[][], name: string): NameGroup[] =>
    groups
      .filter((group) => group.includes(name))
      .map((group) => ({
        size: group.length,
        names: group.filter((other) => other === name || classOf(other)),
        markers: group.filter((other) => other !== name && isMarker(other)),
      }));
  // A harness's markers show which other prefixes it uses, besides its namespaces.
  const markerWords = new Set([...ledger.variables.keys()].filter(isMarker).flatMap((name) => firstWord(name) ?? []));
  const kinOf = kinAmong(ledger.variables.keys());
  const isMarked = (name: string): boolean =>
    classOf(name) ? isMarker(name) || classOf(name) === 'login' : handlingOf(ledger, name).length > 0;

  return (name) => {
    const kin = kinOf(name);
    const { evidence = [], observed } = ledger.variables.get(name) ?? {};
    const facts: Facts = {
      name,
      evidence,
      observed,
      effect: effectEver(ledger, name),
      own: namespaceOwner(name) !== undefined || markerWords.has(firstWord(name) ?? ''),
      shape: shapeOf(name),
      family: classOf(name) ? undefined : familyOf(classification, name),
      plantings: groupsWith(ledger.plantings, name),
      lists: groupsWith(ledger.lists, name),
      kin: kin && { ...kin, marked: kin.names.filter(isMarked) },
    };
    const signals = SIGNALS.flatMap((signal) => signal(facts) ?? []).sort((a, b) => b.weight - a.weight);
    const weight = signals.reduce((sum, signal) => sum + signal.weight, 0);
    const telling = signals.find(({ suggests }) => suggests);
    const plain = evidence.includes('read') ? 'read, and nothing more' : 'a string constant, with no use proven';
    return {
      risk: weight >= HIGH ? 'high' : 'low',
      weight,
      reasons: signals.length > 0 ? signals.map(({ reason }) => reason) : [plain],
      weights: signals.length > 0 ? signals.map((signal) => signal.weight) : [0],
      evidence,
      effects: facts.effect.kinds,
      suggested: telling?.suggests,
      grounds: telling?.reason,
    };
  };
}
