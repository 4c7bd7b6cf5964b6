// What `diff` and `update` have to say, before it is given a format.
import { type Finding, type Review, type RoleChange, undecidedIn } from '../classify/review/finding.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import type { Versioning } from '../emit/version.js';
import { harnessById } from '../harnesses/index.js';
import type { Gap } from '../scan/extraction.js';
import { counted, someOf } from '../support/text.js';

export interface Report {
  reviews: Review[];
  compiled: CompiledRoot;
  /** What generating does, or would do, to the rule package. */
  rules?: Versioning;
  /** What `update` wrote, as paths from the root. */
  written?: string[];
}

/** In the words of a GitHub commit status. */
export interface Status {
  state: 'success' | 'pending' | 'failure';
  description: string;
}

export function statusOf({ reviews }: Pick<Report, 'reviews'>): Status {
  const undecided = undecidedIn(reviews);
  const distinct = (findings: Finding[]): number => new Set(findings.map(({ name }) => name)).size;
  const high = distinct(undecided.filter(({ risk }) => risk === 'high'));
  const all = distinct(undecided);
  if (all === 0) return { state: 'success', description: 'Nothing needs a decision' };
  const need = `${counted(all, 'name')} ${all === 1 ? 'needs' : 'need'} a decision`;
  if (high === 0) return { state: 'pending', description: `${need}, none of high risk` };
  return { state: 'failure', description: `${need}, ${high} of high risk` };
}

export function titleOf(harness: string): string {
  return harnessById(harness)?.title ?? harness;
}

export function headingOf({ harness, build, since }: Review): string {
  if (!build) return `${titleOf(harness)}, other builds in the ledger`;
  const platform = build.platform === 'any' ? '' : ` (${build.platform})`;
  return `${titleOf(harness)} ${build.version}${platform}${since ? ` since ${since}` : ''}`;
}

export const METHOD_WORDS = {
  source: 'from its source',
  'string-table': 'from its string table',
  'machine-code': 'from its machine code',
};

/** `1,300 names from its string table; observed in modes print, sdk; 1,200 names traced, 50 of them also as switches`. */
export function summaryOf({ build }: Review): string | undefined {
  if (!build) return undefined;
  const { names, method, observed, modes, traced } = build;
  const inModes = modes ? ` in ${modes.length === 1 ? 'mode' : 'modes'} ${modes.join(', ')}` : '';
  const asSwitches =
    traced?.switched === traced?.tried
      ? ''
      : `, ${counted(traced?.switched ?? 0, 'of them', 'of them')} also with the value 1`;
  return [
    `${counted(names, 'name')} ${METHOD_WORDS[method]}`,
    observed ? `observed${inModes}` : 'not observed',
    traced ? `${counted(traced.tried, 'name')} traced${asSwitches}` : 'not traced',
  ].join('; ');
}

function uncomparedInWords(harness: string, previous: { version: string; platform: string } | undefined): string {
  const lack = 'A new variable with no known prefix would not show here';
  if (!previous) return `${lack}, since the ledger has no earlier release to compare its constants with.`;
  const platform = previous.platform === 'any' ? '' : ` --platform ${previous.platform}`;
  return `${lack}, since the ledger lacks the constants of ${previous.version}; "harness-env scan ${harness}@${previous.version}${platform} --write" adds them.`;
}

/** What a reader must know to not take this review for complete. */
export function cautionsOf({ harness, build, news }: Review): string[] {
  if (!build) return [];
  const earlier = build.observed ? 'earlier observations are kept' : 'the scan stands alone';
  const blind = build.method !== 'source' && !build.observed;
  return [
    ...(build.unobserved ? [`Not observed in this run, so ${earlier}: ${build.unobserved}`] : []),
    ...Object.entries(build.missedModes ?? {}).map(([mode, cause]) => `Mode ${mode} did not run: ${cause}`),
    ...(build.untraced ? [`Not traced in this run: ${build.untraced}`] : []),
    ...(build.observed && !build.traced && !build.untraced
      ? [
          `No trace shows what it does with each name; "harness-env trace ${harness}@${build.version} --write" makes one.`,
        ]
      : []),
    ...(blind ? ['This build has no source and no observation: a new marker may rank low.'] : []),
    ...(build.method !== 'source' && !news ? [uncomparedInWords(harness, build.previous)] : []),
  ];
}

export function sectionsOf({ findings }: Review): Record<'high' | 'low' | 'vanished', Finding[]> {
  const present = findings.filter(({ kind }) => kind !== 'vanished');
  return {
    high: present.filter(({ risk }) => risk === 'high'),
    low: present.filter(({ risk }) => risk === 'low'),
    vanished: findings.filter(({ kind }) => kind === 'vanished'),
  };
}

/** Names that a report shows apart from the findings. They need no decision. */
export interface SideList {
  kind: 'roles' | 'candidates' | 'tokens' | 'vanished';
  title: string;
  meaning: string;
  names: string[];
}

function roleList({ roles }: Review): SideList[] {
  if (!roles?.changes.length) return [];
  const inWords = ({ name, gained, lost }: RoleChange): string =>
    `${name} (${[...gained.map((kind) => `now ${kind}`), ...lost.map((kind) => `no longer ${kind}`)].join(', ')})`;
  const title = `${counted(roles.changes.length, 'name')} with other effects than in ${roles.since}`;
  const meaning = 'The harness treats them differently now, so check that their reasons still hold.';
  return [{ kind: 'roles', title, meaning, names: roles.changes.map(inWords) }];
}

export function sideListsOf(review: Review): SideList[] {
  const { build, news } = review;
  if (!build?.previous) return roleList(review);
  const { version, platform } = build.previous;
  const previous = platform === build.platform || platform === 'any' ? version : `${version} (${platform})`;
  const { candidates = [], tokens = [] } = news ?? {};
  const vanished = sectionsOf(review).vanished.map(({ name }) => name);
  const lists: SideList[] = [
    ...roleList(review),
    {
      kind: 'tokens',
      title: `${counted(tokens.length, 'new word')} inside longer text since ${previous}`,
      meaning:
        "Each looks like one of the harness's variables, and may be one that a message or an embedded script uses.",
      names: tokens,
    },
    {
      kind: 'candidates',
      title: `${counted(candidates.length, 'candidate')} since ${previous}`,
      meaning:
        'These upper-case constants are new. Most are no variables, and the likeliest come first. They need no decision; one that shows an effect in a trace is a finding instead.',
      names: candidates,
    },
    {
      kind: 'vanished',
      title: `${counted(vanished.length, 'name')} no longer seen since ${previous}`,
      meaning: `Their rules stay, since people run old releases.${build.method === 'source' ? '' : ' Without source, not seen is not the same as gone.'}`,
      names: vanished,
    },
  ];
  return lists.filter(({ names }) => names.length > 0);
}

const GAP_ITEMS_SHOWN = 3;

/** What a gap means, with its first items. One about the whole build has no items to count. */
export function gapInWords({ detail, count, items }: Gap): string {
  return items.length ? `${detail} (${counted(count, 'case')}: ${someOf(items, GAP_ITEMS_SHOWN)})` : detail;
}

export function nextSteps({ reviews, written }: Report): string[] {
  const undecided = undecidedIn(reviews);
  const has = (risk: Finding['risk']): boolean => undecided.some((finding) => finding.risk === risk);
  return [
    ...(has('low') && !written ? ['harness-env update TARGET    # records the build'] : []),
    ...(has('high')
      ? ['harness-env explain NAME --source TARGET', 'harness-env classify NAME --as CLASS --reason "…"']
      : []),
    ...(undecided.some(({ effects }) => effects.includes('stops'))
      ? ['harness-env trace TARGET --names NAME    # shows what a stopped harness said']
      : []),
    ...(has('low') ? ['harness-env classify --accept-low'] : []),
    ...(undecided.length > 0 && written ? ['harness-env update'] : []),
  ];
}

export function versionLine({ reviews, rules, written }: Report): string | undefined {
  if (written && undecidedIn(reviews).length > 0) return 'No rules are generated until every name is decided.';
  if (!rules) return undefined;
  const { version, previousVersion, bump, changes } = rules;
  if (bump === 'none') return `The rules stay at ${version}.`;
  if (bump === 'first') return `The rules start at ${version}.`;
  const why = bump === 'minor' ? counted(changes.length, 'verdict change') : 'no verdict changes';
  return `The rules ${written ? 'go' : 'would go'} from ${previousVersion} to ${version} (${bump}: ${why}).`;
}
