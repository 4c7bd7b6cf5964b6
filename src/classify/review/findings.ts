import { buildKey, type Ledger, releasesOf, releasesWith, STRONG_EVIDENCE } from '../../ledger/ledger.js';
import type { Scan } from '../../scan/scan.js';
import { decisionOn, unansweredEvidence } from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';
import { verdictInWords } from '../rules/verdict.js';
import type { Finding } from './finding.js';
import { rankerFor } from './rank.js';

/** Why a name waits for a decision, if it does. */
function openQuestion(
  { classification }: CompiledRoot,
  ledger: Ledger,
  name: string,
): Pick<Finding, 'kind' | 'reasons'> | undefined {
  if (!decisionOn(classification, name)) return { kind: 'unclassified', reasons: [] };
  const entry = classification.entries.get(name);
  const unanswered = entry ? unansweredEvidence(entry, ledger.variables.get(name)?.evidence ?? []) : [];
  if (unanswered.length === 0) return undefined;
  const filed = entry?.acceptedWith ? 'was accepted in bulk' : 'is a setting without a reason';
  return { kind: 'new-evidence', reasons: [`it ${filed}, and is now ${unanswered.join(' and ')}`] };
}

/** Those of `names` that wait for a decision. */
export function undecidedFindings(compiled: CompiledRoot, ledger: Ledger, names: Iterable<string>): Finding[] {
  let rank: ReturnType<typeof rankerFor> | undefined;
  return [...names].flatMap((name): Finding[] => {
    const question = openQuestion(compiled, ledger, name);
    if (!question) return [];
    rank ??= rankerFor(ledger, compiled.classification);
    const { risk, reasons, ...ranking } = rank(name);
    return [
      {
        name,
        kind: question.kind,
        // An entry that evidence has overtaken takes a reason, which no bulk acceptance gives.
        risk: question.kind === 'new-evidence' ? 'high' : risk,
        undecided: true,
        reasons: [...question.reasons, ...reasons],
        ...ranking,
        verdict: verdictInWords(compiled.table, name),
      },
    ];
  });
}

/** The names of a scan, and those that runs of the same build showed. */
export function namesOf(scan: Scan, ledger: Ledger): Set<string> {
  const observed = [...ledger.variables].filter(([, known]) => known.observed && known.builds.has(buildKey(scan)));
  return new Set([...Object.keys(scan.variables), ...observed.map(([name]) => name)]);
}

/** What `scan` has and `earlier` lacks: names, and strong evidence for a name that both have. */
export function findingsSince(compiled: CompiledRoot, ledger: Ledger, scan: Scan, earlier: Scan): Finding[] {
  const before = namesOf(earlier, ledger);
  const fresh = new Set([...namesOf(scan, ledger)].filter((name) => !before.has(name)));
  const rank = rankerFor(ledger, compiled.classification, fresh);
  const finding = (name: string, kind: Finding['kind'], lead: string[]): Finding => {
    const { risk, reasons, ...ranking } = rank(name);
    const undecided = openQuestion(compiled, ledger, name) !== undefined;
    const verdict = verdictInWords(compiled.table, name);
    return { name, kind, risk, undecided, reasons: [...lead, ...reasons], ...ranking, verdict };
  };
  const overtaken = Object.entries(scan.variables).flatMap(([name, { evidence }]) => {
    const old = earlier.method === scan.method && before.has(name) ? earlier.variables[name]?.evidence : undefined;
    const gained = evidence.filter((kind) => STRONG_EVIDENCE.includes(kind) && old?.includes(kind) === false);
    if (gained.length === 0 || decisionOn(compiled.classification, name)?.reason) return [];
    return [finding(name, 'new-evidence', [`newly ${gained.join(' and ')}`])];
  });
  return [...[...fresh].map((name) => finding(name, 'new', [])), ...overtaken];
}

/** Classified names that an earlier release had, and that neither this one nor any harness's newest has. */
export function vanishedFindings(
  compiled: CompiledRoot,
  ledger: Ledger,
  scan: Scan,
  among: Iterable<string>,
): Finding[] {
  const releases = releasesOf(ledger);
  const wasRun = ledger.builds.some(({ version, observed }) => version === scan.version && observed);
  const others = compiled.ledgers.filter((other) => other !== ledger);
  const current = (other: Ledger, name: string): boolean =>
    releasesWith(other, name).at(-1) === other.builds.at(-1)?.version;
  const samePlatform = ledger.builds
    .filter(({ platform }) => platform === scan.platform || platform === 'any')
    .map(buildKey);
  const later = ledger.builds
    .filter(({ version }) => releases.indexOf(version) >= releases.indexOf(scan.version))
    .map(buildKey);

  return [...among].flatMap((name): Finding[] => {
    const known = ledger.variables.get(name);
    if (!known || later.some((key) => known.builds.has(key)) || !decisionOn(compiled.classification, name)) return [];
    if (!samePlatform.some((key) => known.builds.has(key)) || (known.observed && !wasRun)) return [];
    if (others.some((other) => current(other, name))) return [];
    const reasons = [
      `last seen in ${releasesWith(ledger, name).at(-1)}; its entry stays, since people run old releases`,
      ...(scan.method === 'source' ? [] : ['without source, not seen is not the same as gone']),
    ];
    const verdict = verdictInWords(compiled.table, name);
    return [
      { name, kind: 'vanished', risk: 'low', weight: 0, undecided: false, reasons, evidence: known.evidence, verdict },
    ];
  });
}
