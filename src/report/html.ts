import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Handlebars from 'handlebars';
import { CLASSES } from '../classify/classification.js';
import { decisionOn } from '../classify/lookup.js';
import type { Review } from '../classify/review/finding.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import { verdictInWords } from '../classify/rules/verdict.js';
import { kindsEver } from '../ledger/effects.js';
import { buildKey, EVIDENCE_KINDS, type Ledger, releasesOf, releasesWith } from '../ledger/ledger.js';
import { PACKAGE_FOLDER, readText } from '../support/files.js';
import { chartOf } from './chart.js';
import { releasesInWords } from './explanation.js';
import {
  cautionsOf,
  gapInWords,
  headingOf,
  nextSteps,
  type Report,
  sideListsOf,
  statusOf,
  summaryOf,
  titleOf,
  versionLine,
} from './report.js';

const asset = (file: string): string => readText(join(PACKAGE_FOLDER, 'templates/report', file));

/** The findings, and then the build's other names, so that a search covers all. */
function rowsOf({ classification, table }: CompiledRoot, ledger: Ledger, { build, findings }: Review): object[] {
  const found = new Map(findings.map((finding) => [finding.name, finding]));
  const inBuild = [...ledger.variables]
    .filter(([, { builds }]) => build && builds.has(buildKey(build)))
    .map(([name]) => name);
  const releases = releasesOf(ledger);
  return [...new Set([...found.keys(), ...inBuild.sort()])].map((name) => {
    const finding = found.get(name);
    const decision = decisionOn(classification, name);
    return {
      name,
      group: finding?.kind === 'vanished' ? 'vanished' : (finding?.risk ?? 'other'),
      class: decision?.class ?? 'unclassified',
      suggested: finding?.undecided ? finding.suggested : undefined,
      evidence: ledger.variables.get(name)?.evidence,
      effects: kindsEver([ledger], name),
      releases: releasesInWords(releasesWith(ledger, name), releases),
      reasons: finding?.reasons,
      reason: decision?.reason,
      verdict: verdictInWords(table, name),
    };
  });
}

/** One page that loads nothing. */
export function reportHtml(report: Report): string {
  const { reviews, compiled, rules } = report;
  const script = asset('page.js');
  const harnesses = compiled.ledgers.flatMap((ledger) => {
    const own = reviews.filter(({ harness }) => harness === ledger.harness);
    if (own.length === 0) return [];
    const sections = own.map((review) => ({
      heading: headingOf(review),
      summary: summaryOf(review),
      cautions: cautionsOf(review),
      gaps: review.build?.gaps.map((gap) => ({ meaning: gapInWords(gap), items: gap.items })),
      // The names that are no longer seen have rows.
      sideLists: sideListsOf(review).filter(({ kind }) => kind !== 'vanished'),
      rows: rowsOf(compiled, ledger, review),
    }));
    const current = own.flatMap(({ build }) => build?.version ?? []);
    return [{ title: titleOf(ledger.harness), chart: chartOf(ledger, current), sections }];
  });
  return Handlebars.compile(asset('page.html.hbs'), { preventIndent: true })({
    status: statusOf(report),
    version: versionLine(report),
    changes: rules?.changes,
    steps: nextSteps(report).join('\n'),
    harnesses,
    classes: ['unclassified', ...CLASSES],
    evidenceKinds: EVIDENCE_KINDS,
    style: asset('page.css'),
    script,
    scriptHash: createHash('sha256').update(script).digest('base64'),
  });
}
