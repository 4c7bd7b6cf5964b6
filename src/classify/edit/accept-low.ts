import { harnessById } from '../../harnesses/index.js';
import { buildKey, type Ledger } from '../../ledger/ledger.js';
import { mergedEvidence } from '../../ledger/unions.js';
import { Refusal } from '../../support/errors.js';
import type { Finding } from '../review/finding.js';
import { reviewRest } from '../review/review.js';
import type { CompiledRoot } from '../rules/compile.js';
import type { Editor } from './editor.js';
import { fileFor, likelyOwner } from './filing.js';

/** Without source or a run, nothing tells a new marker from a setting. A run speaks for its release's other platforms. */
function unsightedRelease(ledger: Ledger, name: string): string | undefined {
  const builds = ledger.builds.filter((build) => ledger.variables.get(name)?.builds.has(buildKey(build)));
  const wasRun = (release: string): boolean =>
    ledger.builds.some(({ version, observed }) => version === release && observed);
  return builds.some(({ method, version }) => method === 'source' || wasRun(version))
    ? undefined
    : builds.at(-1)?.version;
}

function requireSighted(ledger: Ledger, name: string): void {
  const version = unsightedRelease(ledger, name);
  if (version === undefined) return;
  throw new Refusal(
    `${harnessById(ledger.harness)?.title} ${version} has no source and was not observed, so a new marker would look ` +
      `harmless; run "harness-env observe ${ledger.harness}@${version} --write", or classify its names one by one`,
  );
}

/** Whether `acceptLow` would take a finding. */
export function fitsBulk({ ledgers }: CompiledRoot, { name, risk }: Finding): boolean {
  return risk === 'low' && !ledgers.some((ledger) => unsightedRelease(ledger, name));
}

/** Files the ledgers' undecided low-risk names as settings. Gives those, and the high-risk ones that remain. */
export function acceptLow(
  editor: Editor,
  compiled: CompiledRoot,
  only?: string,
): { accepted: Finding[]; high: Finding[] } {
  const { ledgers } = compiled;
  const reviews = reviewRest(compiled);
  // A name that is high-risk for one harness is not accepted for another.
  const high = new Map(
    reviews
      .flatMap(({ findings }) => findings.filter(({ risk }) => risk === 'high'))
      .map((finding) => [finding.name, finding]),
  );
  const accepted = new Map<string, Finding>();
  for (const ledger of ledgers.filter(({ harness }) => only === undefined || harness === only)) {
    for (const finding of reviews.find(({ harness }) => harness === ledger.harness)?.findings ?? []) {
      if (high.has(finding.name)) continue;
      requireSighted(ledger, finding.name);
      accepted.set(finding.name, finding);
    }
  }
  for (const name of accepted.keys()) {
    const file = fileFor(likelyOwner(ledgers, name), 'accepted');
    const evidence = mergedEvidence(ledgers.flatMap(({ variables }) => variables.get(name)?.evidence ?? []));
    editor.add(file, 'accepted', { name, evidence }, { flow: true });
  }
  return { accepted: [...accepted.values()], high: [...high.values()] };
}
