import type { Child, Holding, ValueShape } from '../observe/observation.js';
import type { Extraction } from '../scan/extraction.js';
import type { EffectKind } from '../trace/effects.js';

export const EVIDENCE_KINDS = ['read', 'planted', 'removed', 'literal', 'observed'] as const;
export type Evidence = (typeof EVIDENCE_KINDS)[number];

/** The kinds that show the harness to handle a name itself, as it does its markers. */
export const STRONG_EVIDENCE: readonly Evidence[] = ['planted', 'removed', 'observed'];

export interface LedgerBuild {
  version: string;
  platform: string;
  sha256: string;
  /** How it was scanned. A build that was only observed has none. */
  method?: Extraction['method'];
  observed: boolean;
  /** Whether its constants and tokens are recorded. A ledger of format 1 has none. */
  listsConstants?: true;
  /** The modes that were observed, and those that failed, with the cause. A ledger before format 3 has neither. */
  modes?: string[];
  missedModes?: Record<string, string>;
  /** `names` is a trace of some chosen names, which `update` does not take for the release's. */
  traced?: 'release' | 'names';
  /** The kinds of effect that it could be tried for. */
  measured?: EffectKind[];
}

/** One kind of effect of a name, and the builds that showed it with these details. */
export interface LedgerEffect {
  kind: EffectKind;
  details: string[];
  builds: ReadonlySet<string>;
}

/** By name, the builds that have it, each as `buildKey` spells it. */
export type BuildsByName = ReadonlyMap<string, ReadonlySet<string>>;

/** What runs showed of a name, over all observed builds. */
export interface Observed {
  children: Child[];
  varies: boolean;
  /** A ledger before format 4 has neither of these two. */
  differs?: boolean;
  shapes?: ValueShape[];
  holds: Holding[];
  /** Constants that the shell tool got. Empty once the value has been seen to vary. */
  toolValues: string[];
  modes?: string[];
}

export interface LedgerVariable {
  /** The union over all builds, so that what source once proved stays attached. */
  evidence: Evidence[];
  /** The builds that have the name, each as `buildKey` spells it. */
  builds: ReadonlySet<string>;
  observed?: Observed;
}

/** All that is known of one harness. */
export interface Ledger {
  harness: string;
  /** Oldest first. */
  builds: LedgerBuild[];
  variables: Map<string, LedgerVariable>;
  prefixes: string[];
  /** Names that a run showed the harness to keep from a kind of child. */
  withheld: Partial<Record<Child, string[]>>;
  plantings: string[][];
  lists: string[][];
  /** Upper-case constants that are not known to be variables. They are kept so that a new one can be told. */
  constants: BuildsByName;
  /** So are the words in the harness's namespaces that stand only inside longer text. */
  tokens: BuildsByName;
  /** The names that traces gave a build, and those among them that also got the value `1`. */
  tried: BuildsByName;
  switched: BuildsByName;
  effects: ReadonlyMap<string, readonly LedgerEffect[]>;
}

export function buildKey(build: { version: string; platform: string }): string {
  return `${build.version} ${build.platform}`;
}

/** The scanned or observed releases, oldest first. */
export function releasesOf(ledger: Pick<Ledger, 'builds'>): string[] {
  return [...new Set(ledger.builds.map((build) => build.version))];
}

/** The releases that have a name, oldest first. */
export function releasesWith(ledger: Ledger, name: string): string[] {
  const seen = ledger.variables.get(name)?.builds;
  return [...new Set(ledger.builds.filter((build) => seen?.has(buildKey(build))).map((build) => build.version))];
}

/** The releases that hold a name only as a constant, or only inside longer text. */
export function releasesMentioning(ledger: Ledger, name: string): string[] {
  const mentions = (key: string): boolean =>
    [ledger.constants, ledger.tokens].some((byName) => byName.get(name)?.has(key));
  return releasesOf({ builds: ledger.builds.filter((build) => mentions(buildKey(build))) });
}

/** Whether any build holds a name, in any form. */
export function holdsName({ variables, constants, tokens }: Ledger, name: string): boolean {
  return [variables, constants, tokens].some((byName) => byName.has(name));
}
