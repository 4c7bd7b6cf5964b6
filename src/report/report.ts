// What `diff` and `update` have to say, before it is given a format.
import { standingOf } from '../classify/lookup.js';
import type { Decided } from '../classify/review/decisions.js';
import { type Finding, type Review, type RoleChange, undecidedIn } from '../classify/review/finding.js';
import type { Versioning } from '../emit/version.js';
import { harnessById } from '../harnesses/index.js';
import type { Gap } from '../scan/extraction.js';
import { counted, someOf } from '../support/text.js';
import type { Situation } from './advice.js';
import { type Failure, failureInWords } from './failures.js';

export interface Report extends Situation {
  /** What has been decided since the rules that are there now. */
  decisions?: { since: string; names: Decided[] };
  /** What generating does, or would do, to the rule package. */
  rules?: Versioning;
  /** What `update` wrote, as paths from the root. */
  written?: string[];
  failures?: Failure[];
  /** The harnesses that `--latest` left out. */
  notFollowed?: string[];
  /**
   * How much the text says of each build: a row of a table, unless a name needs a decision; or all, even of a release
   * that brings nothing new.
   */
  length?: 'overview' | 'full';
}

/** In the words of a GitHub commit status. */
export interface Status {
  state: 'success' | 'pending' | 'failure';
  description: string;
}

/** Of the builds that were read. */
export function reviewStatusOf({ reviews }: Pick<Report, 'reviews'>): Status {
  const undecided = undecidedIn(reviews);
  const distinct = (findings: Finding[]): number => new Set(findings.map(({ name }) => name)).size;
  const high = distinct(undecided.filter(({ risk }) => risk === 'high'));
  const all = distinct(undecided);
  if (all === 0) return { state: 'success', description: 'Nothing needs a decision' };
  const need = `${counted(all, 'name')} ${all === 1 ? 'needs' : 'need'} a decision`;
  if (high === 0) return { state: 'pending', description: `${need}, none of high risk` };
  return { state: 'failure', description: `${need}, ${high} of high risk` };
}

/** With more, a description would be longer than GitHub takes. */
const FAILURES_NAMED = 3;

export function statusOf(report: Pick<Report, 'reviews' | 'failures'>): Status {
  const status = reviewStatusOf(report);
  const titles = [...new Set(report.failures?.map(({ harness }) => titleOf(harness)))];
  if (titles.length === 0) return status;
  const failed = titles.length > FAILURES_NAMED ? `${titles.length} harnesses` : titles.join(', ');
  return { state: 'failure', description: `${failed} failed. Of the rest: ${status.description.replace(/^N/, 'n')}` };
}

export function failureLinesOf({ failures = [] }: Report): string[] {
  const outcome = `Nothing of ${failures.length === 1 ? 'it' : 'those'} is in this report or in a ledger, and the next update tries again.`;
  return failures.length > 0 ? [...failures.map(failureInWords), outcome] : [];
}

export function notFollowedLine({ notFollowed = [], caller }: Report): string | undefined {
  if (notFollowed.length === 0) return undefined;
  const command = caller.writing(['update', ...notFollowed.map((id) => `${id}@latest`)]);
  const titles = notFollowed.map(titleOf).join(', ');
  return `This root has no ledger for ${titles}, so --latest leaves ${notFollowed.length === 1 ? 'it' : 'them'} out. "${command}" starts to follow, and says how to adopt harness-env's decisions.`;
}

export function titleOf(harness: string): string {
  return harnessById(harness)?.title ?? harness;
}

export function headingOf({ harness, build, since }: Review): string {
  if (!build) return `${titleOf(harness)}, other builds in the ledger`;
  const others = build.otherPlatforms ? ` and ${counted(build.otherPlatforms.length, 'more platform')}` : '';
  const platform = build.platform === 'any' ? '' : ` (${build.platform}${others})`;
  return `${titleOf(harness)} ${build.version}${platform}${since ? ` since ${since}` : ''}`;
}

export const METHOD_WORDS = {
  source: 'from its source',
  'string-table': 'from its string table',
  'machine-code': 'from its machine code',
};

/** A release that brings no name and no new role, or that the rules already cover, gets a few lines. */
export function isQuiet({ findings, added, roles, settled }: Review): boolean {
  const isOldNews = settled === true || (added?.length === 0 && !roles?.changes.length);
  return isOldNews && findings.every(({ kind }) => kind === 'vanished');
}

function previousInWords({ previous, platform }: NonNullable<Review['build']>): string | undefined {
  const isAlike = previous?.platform === platform || previous?.platform === 'any';
  return previous && (isAlike ? previous.version : `${previous.version} (${previous.platform})`);
}

/** `Since 2.1.347: 17 new names, 3 no longer seen`. */
export function changeOf(review: Review): string | undefined {
  const { build, added = [], roles } = review;
  if (!build) return undefined;
  const previous = previousInWords(build);
  if (!previous) return 'The ledger has no earlier release to compare it with';
  const vanished = sectionsOf(review).vanished.length;
  const changes = [
    added.length > 0 ? counted(added.length, 'new name') : 'no new name',
    ...(vanished > 0 ? [`${vanished} no longer seen`] : []),
    ...(roles?.changes.length ? [`${roles.changes.length} with other effects`] : []),
  ];
  return `Since ${previous}: ${changes.join(', ')}`;
}

/** `1,300 names from its string table; observed in modes print, sdk; 1,200 names traced, 50 of them also as switches`. */
export function summaryOf(review: Review): string | undefined {
  const { build } = review;
  if (!build) return undefined;
  const { names, method, observed, modes, traced, otherPlatforms } = build;
  const listed = `${modes?.length === 1 ? 'mode' : 'modes'} ${modes?.join(', ')}`;
  const inModes = modes ? ` in ${isQuiet(review) ? counted(modes.length, 'mode') : listed}` : '';
  const asSwitches =
    traced?.switched === traced?.tried
      ? ''
      : `, ${counted(traced?.switched ?? 0, 'of them', 'of them')} also with the value 1`;
  return [
    `${counted(names, 'name')} ${METHOD_WORDS[method]}`,
    observed ? `observed${inModes}` : 'not observed',
    traced ? `${counted(traced.tried, 'name')} traced${asSwitches}` : 'not traced',
    ...(otherPlatforms && !isQuiet(review) ? [`also scanned for ${otherPlatforms.join(', ')}`] : []),
  ].join('; ');
}

/** What a reader must know to not take this review for complete. */
export function cautionsOf({ harness, build, news, target }: Review, { caller, isRecorded }: Situation): string[] {
  if (!build) return [];
  const { previous, version, missedPlatforms = {} } = build;
  const [firstCause] = Object.values(missedPlatforms);
  const mend = (args: string[], outcome: string): string =>
    isRecorded ? `; "${caller.writing([...args, '--write'])}" ${outcome}.` : '.';
  const earlier = build.observed ? 'earlier observations are kept' : 'the scan stands alone';
  const blind = build.method !== 'source' && !build.observed;
  const onPlatform = !previous || previous.platform === 'any' ? [] : ['--platform', previous.platform];
  const uncompared = previous
    ? `lacks the constants of ${previous.version}${mend(['scan', `${harness}@${previous.version}`, ...onPlatform], 'adds them')}`
    : 'has no earlier release to compare its constants with.';
  return [
    ...(build.unobserved ? [`Not observed in this run, so ${earlier}: ${build.unobserved}`] : []),
    ...Object.entries(build.missedModes ?? {}).map(([mode, cause]) => `Mode ${mode} did not run: ${cause}`),
    ...(firstCause ? [`Not scanned for ${Object.keys(missedPlatforms).join(', ')}: ${firstCause}`] : []),
    ...(build.untraced ? [`Not traced in this run: ${build.untraced}`] : []),
    ...(build.observed && !build.traced && !build.untraced
      ? [`No trace shows what it does with each name${mend(['trace', target ?? `${harness}@${version}`], 'makes one')}`]
      : []),
    ...(blind ? ['This build has no source and no observation: a new marker may rank low.'] : []),
    ...(build.method !== 'source' && !news
      ? [`A new variable with no known prefix would not show here, since the ledger ${uncompared}`]
      : []),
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
  kind: 'added' | 'roles' | 'candidates' | 'tokens' | 'vanished';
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

export function sideListsOf(review: Review, { compiled }: Situation): SideList[] {
  const { build, news } = review;
  if (!build?.previous) return roleList(review);
  const previous = previousInWords(build);
  const decided = (review.added ?? [])
    .filter((name) => !review.findings.some((finding) => finding.name === name))
    .map((name) => `${name} (${standingOf(compiled.classification, name)})`);
  const { candidates = [], tokens = [] } = news ?? {};
  const vanished = sectionsOf(review).vanished.map(({ name }) => name);
  const lists: SideList[] = [
    {
      kind: 'added',
      title: `${counted(decided.length, 'new name')} since ${previous} with an entry`,
      meaning: 'They need no decision now.',
      names: decided,
    },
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

const QUIET_NAMES_SHOWN = 5;

/** All that a quiet review says below its summary. */
export function quietLinesOf(review: Review, situation: Situation): string[] {
  const gaps = review.build?.gaps.length ?? 0;
  const lists = review.settled ? [] : sideListsOf(review, situation);
  return [
    ...lists.map(({ title, names }) => `${title}; these need no decision: ${someOf(names, QUIET_NAMES_SHOWN)}`),
    ...(gaps > 0 ? [`The scan has ${counted(gaps, 'kind')} of gap, which the HTML page and the JSON name`] : []),
  ];
}

export function toolsDecisionInWords({ decidedByTool }: Pick<Finding, 'decidedByTool'>): string | undefined {
  return (
    decidedByTool &&
    `has decided it as ${decidedByTool.class}${decidedByTool.reason ? `: ${decidedByTool.reason}` : ''}`
  );
}

export function lowInWords({ reasons, onlyOn, decidedByTool }: Finding): string {
  const theirs = decidedByTool && `harness-env has decided it as ${decidedByTool.class}`;
  return [...reasons, onlyOn && `only on ${onlyOn.join(', ')}`, theirs].filter(Boolean).join('; ');
}

/** `identity (was config)`, and the reason. */
export function decidedInWords({ class: kind, was, how, reason, byTool }: Decided): { class: string; reason: string } {
  const standing = how === 'undetermined' ? how : kind;
  const notes = [was && `was ${was}`, how !== standing && how, byTool && 'by harness-env'].filter(Boolean).join('; ');
  const plain = how === 'accepted in bulk' ? 'It ranks low, so it was taken for a setting.' : 'A plain setting.';
  return { class: notes ? `${standing} (${notes})` : standing, reason: reason ?? plain };
}

export function decisionsTitle({ since, names }: NonNullable<Report['decisions']>): string {
  return `${counted(names.length, 'decision')} since rules ${since}`;
}

/** Nothing else on a green report would tell its reviewer. */
export function leftOpenLine({ decisions }: Report): string | undefined {
  const open = decisions?.names.filter(({ how }) => how === 'undetermined').length;
  return open
    ? `${counted(open, 'name is', 'names are')} left undetermined, and will pass until there is new evidence.`
    : undefined;
}

/** What a reader needs to follow the verdict changes. */
export function changesMeaning({ rules, decisions }: Report): string | undefined {
  const changes = rules?.changes ?? [];
  const isDecided = (name: string): boolean => decisions?.names.some((one) => one.name === name) === true;
  const notes = [
    changes.some(({ before, after }) => / under /.test(before + after)) &&
      '"Under" names a policy that a caller must ask for.',
    changes.some(({ name, after }) => after.includes(' where it is ') && !isDecided(name)) &&
      'A setting can change with no decision, where a run shows the value that a harness forces on its shell.',
  ];
  return notes.filter(Boolean).join(' ') || undefined;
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
