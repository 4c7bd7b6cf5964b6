import type { Evidence, LedgerBuild } from '../../ledger/ledger.js';
import type { Scan } from '../../scan/scan.js';
import { byCodePoint } from '../../support/text.js';
import type { EffectKind } from '../../trace/effects.js';
import type { Class } from '../classification.js';

export interface Finding {
  name: string;
  /** `new` is for `--since`: the earlier build lacks the name, whether or not it has been classified since. */
  kind: 'unclassified' | 'new' | 'new-evidence' | 'dropped-restriction' | 'vanished';
  risk: 'high' | 'low';
  /** The sum of its signals. It orders the findings; its scale may change. */
  weight: number;
  /** Whether it waits for `classify`. */
  undecided: boolean;
  reasons: string[];
  evidence: Evidence[];
  effects: EffectKind[];
  /** Only where evidence supports a class. `grounds` is the reason that does. */
  suggested?: Class;
  grounds?: string;
  /** What the tool's own classification says, in a root that is not the tool's. */
  decidedByTool?: { class: Class; reason?: string };
  /** The platforms that have the name, where the reviewed build does not. */
  onlyOn?: string[];
  /** What the present rules do with the name. */
  verdict: string;
}

export interface RoleChange {
  name: string;
  gained: EffectKind[];
  lost: EffectKind[];
}

/** A build held against the classification. */
export interface Review {
  harness: string;
  /** None for names that only the ledger's other builds have. */
  build?: Pick<Scan, 'version' | 'platform' | 'sha256' | 'method' | 'gaps'> &
    Pick<LedgerBuild, 'modes' | 'missedModes'> & {
      names: number;
      /** Whether the ledger holds a run of this release, on any platform. */
      observed: boolean;
      /** Why it was not run just now. */
      unobserved?: string;
      /** How many names the ledger's traces of this release have tried. None without a trace of the release. */
      traced?: { tried: number; switched: number; measured: EffectKind[] };
      /** Why it was not traced just now. */
      untraced?: string;
      /** The build that it is compared with. */
      previous?: Pick<Scan, 'version' | 'platform'>;
      /** The release's other platforms that the review covers, and those that could not be read, with the cause. */
      otherPlatforms?: string[];
      missedPlatforms?: Record<string, string>;
    };
  /** How a command line names the build. */
  target?: string;
  /** The rules already cover this release, and nobody asked for it by name. */
  settled?: boolean;
  /** The names that `previous` lacks, decided or not. */
  added?: string[];
  /** The earlier release, for `--since`. */
  since?: string;
  findings: Finding[];
  /** Names that the harness treats otherwise than in the traced release before. They need no decision as such. */
  roles?: { since: string; changes: RoleChange[] };
  /** What is new since `previous`, may be a variable, and needs no decision. None where that can't be told. */
  news?: {
    /** Upper-case constants. */
    candidates: string[];
    /** Words in the harness's namespaces that stand only inside longer text. */
    tokens: string[];
  };
}

/** High risk first, and vanished names last. */
export function byUrgency(a: Finding, b: Finding): number {
  const tier = ({ kind, risk }: Finding): number => (kind === 'vanished' ? 2 : risk === 'low' ? 1 : 0);
  return tier(a) - tier(b) || b.weight - a.weight || byCodePoint(a.name, b.name);
}

export function undecidedIn(reviews: readonly Review[]): Finding[] {
  return reviews.flatMap(({ findings }) => findings.filter(({ undecided }) => undecided));
}

/** Each undecided name once, with the review in which it weighs most. The most urgent come first. */
export function waitingIn(reviews: readonly Review[]): { finding: Finding; review: Review }[] {
  const all = reviews.flatMap((review) => undecidedIn([review]).map((finding) => ({ finding, review })));
  const seen = new Set<string>();
  return all
    .sort((a, b) => byUrgency(a.finding, b.finding))
    .filter(({ finding }) => !seen.has(finding.name) && seen.add(finding.name));
}
