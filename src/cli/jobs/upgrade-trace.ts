import type { Classification } from '../../classify/classification.js';
import { compileRoot } from '../../classify/rules/compile.js';
import type { Ledger } from '../../ledger/ledger.js';
import { record } from '../../ledger/record.js';
import { Refusal } from '../../support/errors.js';
import type { Steps } from './steps.js';
import { admitAll, type Running, type Survey } from './survey.js';
import { upgradeRequest } from './trace-request.js';

/** A release that was run before ledgers had traces counts as recorded too: `update` leaves it as it is. */
function isRecorded(ledgers: readonly Ledger[], { build }: Survey): boolean {
  const builds = ledgers.find(({ harness }) => harness === build.harness.id)?.builds ?? [];
  return builds.some(
    ({ version, traced, observed, modes }) =>
      version === build.version && (traced === 'release' || (observed && !modes)),
  );
}

/** Traces one of an update's builds, if it could be run and its release is not yet recorded. */
export async function withTrace(
  one: Survey,
  all: readonly Survey[],
  { classification, ledgers }: { classification: Classification; ledgers: readonly Ledger[] },
  { required, node, progress }: Running,
  steps: Steps,
): Promise<Survey> {
  if (one.unobserved || isRecorded(ledgers, one)) return one;
  const results = admitAll(all, ledgers);
  const compiled = compileRoot(classification, record(ledgers, results));
  const ledger = compiled.ledgers.find(({ harness }) => harness === one.build.harness.id);
  const scan = results[all.indexOf(one)]?.scan;
  if (!ledger || !scan || isRecorded(compiled.ledgers, one)) return one;
  try {
    const { trace, said } = await steps.trace(
      one.build,
      upgradeRequest(compiled, ledger, one.build.harness, scan),
      node,
    );
    for (const [name, words] of said) {
      if (!ledger.effects.has(name)) progress.note(`Stopped by ${name}, it said: ${words}`);
    }
    return { ...one, trace };
  } catch (error) {
    if (required || !(error instanceof Refusal)) throw error;
    return { ...one, untraced: error.message };
  }
}
