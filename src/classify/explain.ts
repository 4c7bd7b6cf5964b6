import { kindsEver, releasesAmong } from '../ledger/effects.js';
import {
  buildKey,
  type Evidence,
  type Ledger,
  type Observed,
  releasesMentioning,
  releasesWith,
} from '../ledger/ledger.js';
import { sanitizeEnv } from '../runtime/index.js';
import { nearMatches } from '../support/near-matches.js';
import { sortedUnique } from '../support/text.js';
import { EFFECT_KINDS, type EffectKind } from '../trace/effects.js';
import type { Class, Harm } from './classification.js';
import { familyOf, shippedDecisionOn } from './lookup.js';
import { placeText } from './problem.js';
import { byUrgency, type Finding } from './review/finding.js';
import { undecidedFindings } from './review/findings.js';
import { type Ranking, rankerFor } from './review/rank.js';
import { type Siblings, siblingsFinder } from './review/siblings.js';
import type { CompiledRoot } from './rules/compile.js';
import { verdictInWords } from './rules/verdict.js';

/** What one harness's ledger says of a name. */
export interface Sighting {
  harness: string;
  evidence: Evidence[];
  releases: string[];
  platforms: string[];
  observed?: Observed;
  withheldFrom: string[];
  plantedWith: string[];
  /** How it ranks on evidence, whatever has been decided about it. */
  ranking: Pick<Ranking, 'risk' | 'weight' | 'suggested'> & { signals: { reason: string; weight: number }[] };
}

/** What one harness's traces say of a name. */
export interface Tracing {
  harness: string;
  /** The releases that were given the name, and those among them that got it as `1` too. */
  tried: string[];
  switched: string[];
  effects: { kind: EffectKind; details: string[]; releases: string[] }[];
}

/** The result of `explain --json`. */
export interface Explanation {
  schema: 1;
  name: string;
  class: Class | null;
  harness?: string;
  reason?: string;
  /** How the harm that the reason tells of is known. */
  harm?: Harm;
  link?: string;
  /** The family that decides it, where no exact entry does. */
  family?: string;
  acceptedInBulk: boolean;
  undetermined: boolean;
  /** As a report has it, while the name waits for a decision. */
  finding?: Finding & { harness: string };
  /** What the tool's own classification says, where the root has an entry of its own, or none. */
  decidedByTool?: Finding['decidedByTool'];
  siblings?: Siblings;
  /** `file:line` of the decision. */
  place?: string;
  verdict: string;
  /** The agents that keep it where it stands alone and no policy is on. */
  inheritedBy: string[];
  evidence: Evidence[];
  sightings: Sighting[];
  effects: EffectKind[];
  traces: Tracing[];
  despiteRestriction?: string;
  /** The releases that hold it as a constant or inside longer text, where nothing shows it to be a variable. */
  mentions: { harness: string; releases: string[] }[];
  /** For a name that nothing knows. */
  nearMatches: string[];
}

function sightingIn({ classification }: CompiledRoot, ledger: Ledger, name: string): Sighting[] {
  const known = ledger.variables.get(name);
  if (!known) return [];
  const { risk, weight, suggested, reasons, weights } = rankerFor(ledger, classification, new Set([name]))(name);
  const signals = reasons.map((reason, index) => ({ reason, weight: weights[index] ?? 0 }));
  const fellows = ledger.plantings.filter((planting) => planting.includes(name)).flat();
  return [
    {
      harness: ledger.harness,
      evidence: known.evidence,
      releases: releasesWith(ledger, name),
      platforms: sortedUnique(
        ledger.builds.filter((build) => known.builds.has(buildKey(build))).map(({ platform }) => platform),
      ),
      observed: known.observed,
      withheldFrom: Object.entries(ledger.withheld).flatMap(([child, names]) => (names.includes(name) ? [child] : [])),
      plantedWith: sortedUnique(fellows.filter((fellow) => fellow !== name)),
      ranking: { risk, weight, suggested, signals },
    },
  ];
}

function tracingIn(ledger: Ledger, name: string): Tracing[] {
  if (!ledger.tried.has(name)) return [];
  const effects = (ledger.effects.get(name) ?? [])
    .map(({ kind, details, builds }) => ({ kind, details, releases: releasesAmong(ledger, builds) }))
    .sort((a, b) => EFFECT_KINDS.indexOf(a.kind) - EFFECT_KINDS.indexOf(b.kind));
  const [tried = [], switched = []] = [ledger.tried, ledger.switched].map((byName) =>
    releasesAmong(ledger, byName.get(name)),
  );
  return [{ harness: ledger.harness, tried, switched, effects }];
}

function findingOn(compiled: CompiledRoot, name: string): Explanation['finding'] {
  const findings = compiled.ledgers
    .filter(
      ({ variables, effects }) => variables.has(name) || effects.get(name)?.some(({ kind }) => kind === 'restricts'),
    )
    .flatMap((ledger) =>
      undecidedFindings(compiled, ledger, [name]).map((one) => ({ ...one, harness: ledger.harness })),
    );
  return findings.sort(byUrgency)[0];
}

export function explain(compiled: CompiledRoot, name: string): Explanation {
  const { classification, ledgers, table } = compiled;
  const entry = classification.entries.get(name);
  const family = entry ? undefined : familyOf(classification, name);
  const decision = entry ?? family;
  const sightings = ledgers.flatMap((ledger) => sightingIn(compiled, ledger, name));
  const theirs = decision?.place.shipped ? undefined : shippedDecisionOn(classification, name);
  const mentions = ledgers
    .map((ledger) => ({ harness: ledger.harness, releases: releasesMentioning(ledger, name) }))
    .filter(({ releases }) => releases.length > 0);
  const allNames = [classification.entries, ...ledgers.map(({ variables }) => variables)].flatMap((names) => [
    ...names.keys(),
  ]);
  const keeps = (agent: string): boolean =>
    Object.hasOwn(sanitizeEnv(table, { [name]: 'x' }, { agent, platform: 'linux' }), name);
  return {
    schema: 1,
    name,
    class: decision?.class ?? null,
    harness: decision?.owner,
    reason: decision?.reason,
    harm: decision?.harm,
    link: decision?.link,
    family: family?.prefix,
    acceptedInBulk: entry?.acceptedWith !== undefined,
    undetermined: entry?.undeterminedWith !== undefined,
    finding: findingOn(compiled, name),
    decidedByTool: theirs && { class: theirs.class, reason: theirs.reason },
    siblings: siblingsFinder(compiled)(name),
    place: decision && placeText(decision.place),
    verdict: verdictInWords(table, name),
    inheritedBy: table.agents.filter(keeps),
    evidence: [...new Set(sightings.flatMap(({ evidence }) => evidence))],
    sightings,
    effects: kindsEver(ledgers, name),
    traces: ledgers.flatMap((ledger) => tracingIn(ledger, name)),
    despiteRestriction: entry?.despiteRestriction,
    mentions,
    nearMatches: entry || sightings.length + mentions.length > 0 ? [] : nearMatches(name, allNames),
  };
}
