// What `classify` prints: each decision, each verdict that it changes, and what is left to do.
import type { Edited } from '../classify/edit/checked-edit.js';
import { isFounded } from '../classify/lint/unfounded.js';
import { decisionOn, isEntry, standingOf } from '../classify/lookup.js';
import { placeText } from '../classify/problem.js';
import type { Finding } from '../classify/review/finding.js';
import { reviewRest } from '../classify/review/review.js';
import { type VerdictChange, verdictChanges } from '../classify/rules/changes.js';
import { type CompiledRoot, compileRules } from '../classify/rules/compile.js';
import { liftedBy } from '../classify/rules/restrictions.js';
import { verdictInWords } from '../classify/rules/verdict.js';
import { counted, someOf, sortedUnique } from '../support/text.js';
import type { Caller } from './advice.js';
import { lowInWords, statusOf } from './report.js';
import { type Line, wrapped } from './style.js';

export interface EditResult {
  filed?: { name: string; file: string }[];
  isForgotten?: boolean;
  isAdopted?: boolean;
  bulk?: { accepted: Finding[]; high: Finding[] };
}

const NAMES_SHOWN = 10;

function filedLines({ before, after, result }: Edited<EditResult>, name: string, file: string): string[] {
  const [was, is] = [standingOf(before.classification, name), standingOf(after.classification, name)];
  const decision = decisionOn(after.classification, name);
  const change = was === is || was === 'unclassified' ? '' : ` (it was ${was})`;
  if (!decision || decision.place.file !== file || decision.place.shipped) {
    const isConfirmed = after.classification.confirmed.has(name);
    if (!isConfirmed && (result.isForgotten || result.isAdopted))
      return [`${name} is out of ${file}, and now ${is}${decision ? `, by ${placeText(decision.place)}` : ''}.`];
  }
  const family = decision && !isEntry(decision) ? `, as a member of ${decision.prefix}*` : '';
  const isNew = was === 'unclassified' && !decision?.link;
  return [
    `${name} is ${is}${change}${family}, in ${file}.`,
    ...(isNew && !isFounded(after.classification, after.ledgers, name)
      ? ['  No ledger has it yet: record its build with "update", or give a --link.']
      : []),
    ...(liftedBy(after, name).length > 0
      ? ['  A trace shows that it restricts, so "generate" will refuse to drop it without --despite-restriction.']
      : []),
  ];
}

/** An entry's verdict also follows from profiles and sets, which stay the root's own. */
function unlikeTheTool({ after, result: { filed = [] } }: Edited<EditResult>): string[] {
  const shipped = after.classification.shipped();
  const theirs = shipped && compileRules(shipped, after.ledgers);
  return filed.flatMap(({ name }) => {
    const verdict = theirs && verdictInWords(theirs, name);
    if (!verdict || verdict === verdictInWords(after.table, name)) return [];
    return wrapped(
      `${name} still differs, through a profile or a set of this root. In harness-env it is ${verdict}.`,
      '  ',
      '',
    );
  });
}

function bulkLines({ accepted, high }: NonNullable<EditResult['bulk']>): string[] {
  const width = Math.max(0, ...accepted.map(({ name }) => name.length));
  const waiting = high.map(({ name }) => name);
  return [
    accepted.length > 0
      ? `Accepted ${counted(accepted.length, 'low-risk name')} as settings.`
      : 'The ledgers have no undecided low-risk name.',
    ...accepted.map((finding) => `  ${finding.name.padEnd(width)}  ${lowInWords(finding)}`),
    ...(high.length > 0
      ? [`Left ${counted(high.length, 'high-risk name')} for you: ${someOf(waiting, NAMES_SHOWN)}.`]
      : []),
  ];
}

export function changeLines(changes: readonly VerdictChange[]): string[] {
  return changes.flatMap(({ name, before, after }) => [`  ${name}`, `    before: ${before}`, `    after:  ${after}`]);
}

function highRiskIn(root: CompiledRoot): { high: string[]; description: string; isDone: boolean } {
  const reviews = reviewRest(root);
  const high = reviews.flatMap(({ findings }) =>
    findings.filter(({ risk }) => risk === 'high').map(({ name }) => name),
  );
  return { high: sortedUnique(high), description: statusOf({ reviews }).description, isDone: reviews.length === 0 };
}

function remainingLines({ before, after, result }: Edited<EditResult>, caller: Caller, isDry: boolean): string[] {
  const { high, description, isDone } = highRiskIn(after);
  if (isDone) return isDry ? [] : [`${description}. This generates the rules:`, `  ${caller.writing(['generate'])}`];
  const old = [...highRiskIn(before).high, ...(result.filed ?? []).map(({ name }) => name)];
  const raised = high.filter((name) => !old.includes(name));
  return [
    `${description}.`,
    ...(raised.length > 0 ? wrapped(`Now of high risk, beside what you decided: ${raised.join(', ')}`, '  ', '') : []),
  ];
}

/** `untouched` are the files that a dry run would have changed. */
export function editText(edited: Edited<EditResult>, caller: Caller, untouched?: readonly string[]): Line[] {
  const { before, after, result } = edited;
  const changes = verdictChanges(before.table, after.table);
  const heading = `${counted(changes.length, 'verdict')} ${changes.length === 1 ? 'changes' : 'change'}:`;
  return [
    ...(untouched ? [['bold', 'A dry run, so nothing is written. It would give this:'] as const] : []),
    ...(result.filed ?? []).flatMap(({ name, file }) => filedLines(edited, name, file)),
    ...(result.filed?.some(({ name }) => standingOf(after.classification, name) === 'undetermined')
      ? ['An undetermined name passes, and comes back as a finding when there is new evidence.']
      : []),
    ...(result.isAdopted ? unlikeTheTool(edited) : []),
    ...(result.isAdopted && !result.filed?.length ? ['harness-env has decided none of the undecided names.'] : []),
    ...(result.bulk ? bulkLines(result.bulk) : []),
    ...(changes.length > 0 ? [['yellow', heading] as const, ...changeLines(changes)] : ['No verdict changes.']),
    ...remainingLines(edited, caller, untouched !== undefined),
    ...(untouched ? [`It would change ${untouched.join(', ') || 'no file'}.`] : []),
  ];
}
