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
  /** None where the signals support no class. */
  suggested?: Class;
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
    };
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
