import { harnessById } from '../../harnesses/index.js';
import { buildKey, type Ledger } from '../../ledger/ledger.js';
import { mergedEvidence } from '../../ledger/record.js';
import { Refusal } from '../../support/errors.js';
import type { Finding } from '../review/finding.js';
import { reviewRest } from '../review/review.js';
import type { CompiledRoot } from '../rules/compile.js';
import type { Editor } from './editor.js';
import { fileFor, likelyOwner } from './filing.js';

/** Without source or a run, nothing tells a new marker from a setting. A run speaks for its release's other platforms. */
function requireSighted(ledger: Ledger, name: string): void {
  const builds = ledger.builds.filter((build) => ledger.variables.get(name)?.builds.has(buildKey(build)));
  const wasRun = (release: string): boolean =>
    ledger.builds.some(({ version, observed }) => version === release && observed);
  if (builds.some(({ method, version }) => method === 'source' || wasRun(version))) return;
  const version = builds.at(-1)?.version;
  throw new Refusal(
    `${harnessById(ledger.harness)?.title} ${version} has no source and was not observed, so a new marker would look ` +
      `harmless; run "harness-env observe ${ledger.harness}@${version} --write", or classify its names one by one`,
  );
}

/** Files the ledgers' undecided low-risk names as settings. Gives those, and the high-risk ones that remain. */
export function acceptLow(
  editor: Editor,
  compiled: CompiledRoot,
  only?: string,
): { accepted: string[]; high: Finding[] } {
  const { ledgers } = compiled;
  const reviews = reviewRest(compiled);
  // A name that is high-risk for one harness is not accepted for another.
  const high = new Map(
    reviews
      .flatMap(({ findings }) => findings.filter(({ risk }) => risk === 'high'))
      .map((finding) => [finding.name, finding]),
  );
  const accepted = new Set<string>();
  for (const ledger of ledgers.filter(({ harness }) => only === undefined || harness === only)) {
    for (const { name } of reviews.find(({ harness }) => harness === ledger.harness)?.findings ?? []) {
      if (high.has(name)) continue;
      requireSighted(ledger, name);
      accepted.add(name);
    }
  }
  for (const name of accepted) {
    const file = fileFor(likelyOwner(ledgers, name), 'accepted');
    const evidence = mergedEvidence(ledgers.flatMap(({ variables }) => variables.get(name)?.evidence ?? []));
    editor.insert(
      editor.section(file, 'accepted'),
      editor.document(file).createNode({ name, evidence }, { flow: true }),
    );
  }
  return { accepted: [...accepted], high: [...high.values()] };
}
