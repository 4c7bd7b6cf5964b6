import { kindsEver } from '../../ledger/effects.js';
import { type Ledger, STRONG_EVIDENCE } from '../../ledger/ledger.js';
import type { Scan } from '../../scan/scan.js';
import type { Entry, Family } from '../classification.js';
import {
  decisionOn,
  isEntry,
  isMoreThanASetting,
  isPassingClass,
  knownOf,
  shippedDecisionOn,
  unansweredEvidence,
} from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';
import { liftedBy } from '../rules/restrictions.js';
import { verdictInWords } from '../rules/verdict.js';
import type { Finding } from './finding.js';
import type { Contents } from './previous.js';
import { rankerFor } from './rank.js';

/** What has become known since an entry was made, and that it does not answer. */
function overtakenBecause({ classification }: CompiledRoot, ledger: Ledger, entry: Entry): string | undefined {
  const { name, undeterminedWith, acceptedWith } = entry;
  const toolsClass = (): string | undefined => shippedDecisionOn(classification, name)?.class;
  if (undeterminedWith) {
    const news = knownOf(classification, [ledger], name).filter((fact) => !undeterminedWith.includes(fact));
    const inWords = news.map((fact) => (fact === toolsClass() ? `${fact} in harness-env` : fact));
    return news.length > 0 ? `it was left undetermined, and this is new: ${inWords.join(', ')}` : undefined;
  }
  const unanswered = unansweredEvidence(entry, ledger);
  const filed = acceptedWith ? 'was accepted in bulk' : 'is a setting without a reason';
  if (unanswered.length > 0) return `it ${filed}, and is now ${unanswered.join(' and ')}`;
  // An overlay's entries win, but nobody has looked at this one.
  const isOverruled =
    acceptedWith && classification.isOverlay && isMoreThanASetting(shippedDecisionOn(classification, name));
  return isOverruled ? `it ${filed}, and harness-env has since decided on it` : undefined;
}

/** Why a name waits for a decision, if it does. */
function openQuestion(
  compiled: CompiledRoot,
  ledger: Ledger,
  name: string,
): Pick<Finding, 'kind' | 'reasons'> | undefined {
  const { classification } = compiled;
  if (kindsEver([ledger], name).includes('restricts') && liftedBy(compiled, name).length > 0) {
    return { kind: 'dropped-restriction', reasons: ['the rules drop it, and a child without it is less restricted'] };
  }
  if (!decisionOn(classification, name)) return { kind: 'unclassified', reasons: [] };
  const entry = classification.entries.get(name);
  const reason = entry && overtakenBecause(compiled, ledger, entry);
  return reason ? { kind: 'new-evidence', reasons: [reason] } : undefined;
}

/** The tool's decision on a name, if taking it over would settle the question. */
function answerOfTool(
  { classification }: CompiledRoot,
  ledger: Ledger,
  name: string,
  kind: Finding['kind'],
): Entry | Family | undefined {
  // In an overlay, the question may be about the tool's own entry.
  if (decisionOn(classification, name)?.place.shipped) return undefined;
  const theirs = shippedDecisionOn(classification, name);
  const entry = theirs && isEntry(theirs) ? theirs : undefined;
  if (kind === 'dropped-restriction') {
    return entry && (entry.despiteRestriction || isPassingClass(entry.class)) ? entry : undefined;
  }
  return entry && unansweredEvidence(entry, ledger).length > 0 ? undefined : theirs;
}

/** Those of `names` that wait for a decision. */
export function undecidedFindings(compiled: CompiledRoot, ledger: Ledger, names: Iterable<string>): Finding[] {
  let rank: ReturnType<typeof rankerFor> | undefined;
  return [...names].flatMap((name): Finding[] => {
    const question = openQuestion(compiled, ledger, name);
    if (!question) return [];
    rank ??= rankerFor(ledger, compiled.classification);
    const { risk, reasons, weights: _, ...ranking } = rank(name);
    const theirs = answerOfTool(compiled, ledger, name, question.kind);
    // An entry that evidence has overtaken takes a reason, which no bulk acceptance gives.
    const fitsBulk = question.kind === 'unclassified' && !isMoreThanASetting(theirs);
    return [
      {
        name,
        kind: question.kind,
        risk: fitsBulk ? risk : 'high',
        undecided: true,
        reasons: [...question.reasons, ...reasons],
        ...ranking,
        verdict: verdictInWords(compiled.table, name),
        decidedByTool: theirs && { class: theirs.class, reason: theirs.reason },
      },
    ];
  });
}

/** What `scan` has and `earlier` lacks: names, and strong evidence for a name that both have. */
export function findingsSince(
  compiled: CompiledRoot,
  ledger: Ledger,
  { scan, earlier, now, before }: { scan: Scan; earlier: Scan; now: Contents; before: Contents },
): Finding[] {
  const fresh = new Set([...now.names].filter((name) => !before.names.has(name)));
  const rank = rankerFor(ledger, compiled.classification, fresh);
  const finding = (name: string, kind: Finding['kind'], lead: string[]): Finding => {
    const { risk, reasons, weights: _, ...ranking } = rank(name);
    const undecided = openQuestion(compiled, ledger, name) !== undefined;
    const verdict = verdictInWords(compiled.table, name);
    return { name, kind, risk, undecided, reasons: [...lead, ...reasons], ...ranking, verdict };
  };
  const overtaken = Object.entries(scan.variables).flatMap(([name, { evidence }]) => {
    const old =
      earlier.method === scan.method && before.names.has(name) ? earlier.variables[name]?.evidence : undefined;
    const gained = evidence.filter((kind) => STRONG_EVIDENCE.includes(kind) && old?.includes(kind) === false);
    if (gained.length === 0 || decisionOn(compiled.classification, name)?.reason) return [];
    return [finding(name, 'new-evidence', [`newly ${gained.join(' and ')}`])];
  });
  return [...[...fresh].map((name) => finding(name, 'new', [])), ...overtaken];
}

/**
 * The classified names that the previous release had on this platform, and that this one holds in no form. `literals`
 * are all of its strings, since a name that is no longer proven may not have been admitted.
 */
export function vanishedFindings(
  compiled: CompiledRoot,
  ledger: Ledger,
  { now, before, literals }: { now: Required<Contents>; before: Contents; literals: readonly string[] },
): Finding[] {
  if (now.platform !== before.platform && ![now.platform, before.platform].includes('any')) return [];
  const missing = new Set([...before.names].filter((name) => !now.names.has(name) && !now.tokens.has(name)));
  for (const literal of literals) missing.delete(literal);

  return [...missing].flatMap((name): Finding[] => {
    const known = ledger.variables.get(name);
    // Only a run may ever have shown it.
    const needsRun = known?.observed && before.observed && !now.observed;
    if (!known || needsRun || !decisionOn(compiled.classification, name)) return [];
    const reasons = [`${before.version} had it; its entry stays, since people run old releases`];
    const verdict = verdictInWords(compiled.table, name);
    return [
      {
        name,
        kind: 'vanished',
        risk: 'low',
        weight: 0,
        undecided: false,
        reasons,
        evidence: known.evidence,
        effects: kindsEver([ledger], name),
        verdict,
      },
    ];
  });
}
