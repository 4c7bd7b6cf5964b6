// What to do next. Each command is whole: it has no placeholder, and it runs as it is printed.
import type { Classification } from '../classify/classification.js';
import { fitsBulk } from '../classify/edit/accept-low.js';
import { familyOf } from '../classify/lookup.js';
import { type Finding, type Review, waitingIn } from '../classify/review/finding.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import { effectEver } from '../ledger/effects.js';
import { counted } from '../support/text.js';

/** Spells commands for whoever ran the tool. */
export interface Caller {
  reading(args: readonly string[]): string;
  writing(args: readonly string[]): string;
  /** The command that starts the root which `writing` speaks of, where the caller has none. */
  start?: string;
}

export interface Step {
  purpose: string;
  commands: string[];
}

/** The next run of `update` brings up the rest. */
const NAMES_PER_COMMAND = 40;

/** The command for one name: the tool's decision, else the suggested class, else no class for now. */
export function decidingArguments(finding: Finding, classification: Classification): string[] {
  const { name, kind, decidedByTool, suggested, grounds } = finding;
  if (decidedByTool) return ['classify', name, '--adopt'];
  if (!suggested) return ['classify', name, '--undetermined'];
  const deciding = ['classify', name, '--as', suggested];
  // A family's member needs no reason of its own.
  if (kind === 'unclassified' && familyOf(classification, name)?.class === suggested) return deciding;
  const harm =
    suggested === 'restriction'
      ? 'A child without it is less restricted'
      : "An heir would carry another session's value";
  const reason = `${grounds?.replace(/^./, (first) => first.toUpperCase())}. ${harm}.`;
  return [...deciding, '--reason', reason];
}

/** Whether a harness may have said why it stopped. One that stalls says nothing. */
export function endsWithWords(endings: readonly string[] = []): boolean {
  return endings.some((ending) => !ending.includes('stalled'));
}

interface Waiting {
  finding: Finding;
  review: Review;
}

function namesOf(waiting: readonly Waiting[]): string[] {
  return waiting.slice(0, NAMES_PER_COMMAND).map(({ finding }) => finding.name);
}

/** A build that has the name, as a target. */
function buildWith({ finding: { onlyOn }, review: { harness, build, target } }: Waiting): string | undefined {
  return onlyOn ? `${harness}@${build?.version}-${onlyOn[0]}` : target;
}

function byBuild(waiting: readonly Waiting[]): [string | undefined, string[]][] {
  const targets = [...new Set(waiting.map(buildWith))];
  return targets.map((target) => [target, namesOf(waiting.filter((one) => buildWith(one) === target))]);
}

function lookingSteps(waiting: readonly Waiting[], { ledgers }: CompiledRoot, caller: Caller): Step[] {
  const high = waiting.filter(({ finding }) => finding.risk === 'high');
  const exits = ({ finding, review }: Waiting): boolean =>
    ledgers.some(
      (ledger) => ledger.harness === review.harness && endsWithWords(effectEver(ledger, finding.name).stops),
    );
  const stopping = waiting.filter(
    (one) => exits(one) && !one.finding.onlyOn && one.review.build?.traced && !one.review.build.unobserved,
  );
  return [
    {
      purpose: 'Read what is known of the high-risk names',
      commands: byBuild(high).map(([target, names]) =>
        caller.reading(['explain', ...names, ...(target ? ['--source', target] : [])]),
      ),
    },
    {
      purpose: 'See what the harness says when a name stops it',
      commands: byBuild(stopping).flatMap(([target, names]) =>
        target ? caller.reading(['trace', target, '--names', names.join(',')]) : [],
      ),
    },
  ];
}

function decidingSteps(waiting: readonly Waiting[], compiled: CompiledRoot, caller: Caller): Step[] {
  const adoptable = waiting.filter(({ finding }) => finding.decidedByTool);
  const open = waiting.filter((one) => !adoptable.includes(one));
  const suggested = open.filter(({ finding }) => finding.suggested);
  const bulk = open.filter(({ finding }) => fitsBulk(compiled, finding));
  const rest = open.filter((one) => !suggested.includes(one) && !bulk.includes(one));
  const when = (some: readonly Waiting[], args: string[]): string[] => (some.length > 0 ? [caller.writing(args)] : []);
  return [
    {
      purpose: `Take over harness-env's own decisions on ${counted(adoptable.length, 'name')}`,
      commands: when(adoptable, ['classify', '--adopt']),
    },
    {
      purpose: 'Record the classes that the evidence points to, if you agree',
      commands: suggested
        .slice(0, NAMES_PER_COMMAND)
        .map(({ finding }) => caller.writing(decidingArguments(finding, compiled.classification))),
    },
    {
      purpose: `No evidence points to one class for ${counted(rest.length, 'name')}. Decide those that you can, with "classify NAME --as CLASS --reason TEXT". Then let the rest pass until there is new evidence`,
      commands: when(rest, ['classify', '--undetermined', '--rest']),
    },
    {
      purpose: 'Read down the low-risk names, and file them as settings',
      commands: when(bulk, ['classify', '--accept-low']),
    },
  ];
}

export interface Situation {
  reviews: readonly Review[];
  compiled: CompiledRoot;
  caller: Caller;
  /** The arguments of the `update` that records these builds. */
  update: readonly string[];
  /** Whether they are in the root's ledgers. */
  isRecorded: boolean;
  /** The findings rest on runs that were not recorded. `explain` runs nothing, so it would know less than the report. */
  hasUnrecordedRuns?: boolean;
}

export function nextSteps({ reviews, compiled, caller, update, isRecorded, hasUnrecordedRuns }: Situation): Step[] {
  const waiting = waitingIn(reviews);
  if (waiting.length === 0) return [];
  const looking = hasUnrecordedRuns ? [] : lookingSteps(waiting, compiled, caller);
  const again = [caller.writing(['update', ...update])];
  const steps = isRecorded
    ? [...looking, ...decidingSteps(waiting, compiled, caller), { purpose: 'Generate the rules', commands: again }]
    : [
        ...looking,
        { purpose: 'Start a root for your decisions', commands: caller.start ? [caller.start] : [] },
        { purpose: 'Record the build, which this run did not. That says how to go on', commands: again },
      ];
  return steps.filter(({ commands }) => commands.length > 0);
}
