import type { Classification } from '../../classify/classification.js';
import { compileRoot } from '../../classify/rules/compile.js';
import type { Ledger } from '../../ledger/ledger.js';
import { record } from '../../ledger/record.js';
import { Refusal } from '../../support/errors.js';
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

/** Traces each build that could be run and whose release is not yet recorded. */
export async function withTraces(
  surveys: readonly Survey[],
  { classification, ledgers }: { classification: Classification; ledgers: readonly Ledger[] },
  { required, node, progress }: Running,
): Promise<Survey[]> {
  const done = [...surveys];
  for (const [index, one] of surveys.entries()) {
    if (one.unobserved || isRecorded(ledgers, one)) continue;
    const results = admitAll(done, ledgers);
    const compiled = compileRoot(classification, record(ledgers, results));
    const ledger = compiled.ledgers.find(({ harness }) => harness === one.build.harness.id);
    const scan = results[index]?.scan;
    if (!ledger || !scan || isRecorded(compiled.ledgers, one)) continue;
    const { trace } = await import('../../trace/trace.js');
    try {
      const traced = await trace(one.build, upgradeRequest(compiled, ledger, one.build.harness, scan), {
        progress,
        node,
      });
      for (const [name, words] of traced.said) {
        if (!ledger.effects.has(name)) progress.note(`Stopped by ${name}, it said: ${words}`);
      }
      done[index] = { ...one, trace: traced.trace };
    } catch (error) {
      if (required || !(error instanceof Refusal)) throw error;
      done[index] = { ...one, untraced: error.message };
    }
  }
  return done;
}
