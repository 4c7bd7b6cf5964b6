import { loadLedgers } from '../../ledger/store.js';
import { whyNotObservable } from '../../observe/observe.js';
import { traceText } from '../../report/trace.js';
import { Refusal } from '../../support/errors.js';
import { type Root, requireWritable } from '../../support/root.js';
import { trace } from '../../trace/trace.js';
import { asText } from '../output.js';
import { type NodeOptions, nodeOf, openToRun, type TargetOptions } from '../targets.js';
import { asJson, print, progress } from '../terminal.js';
import { recordResults } from './record.js';
import { admitOne, survey } from './survey.js';
import { fullRequest, ownNames } from './trace-request.js';

export interface TraceOptions extends TargetOptions, NodeOptions {
  names?: string[];
  json?: boolean;
  write?: boolean;
  groupSize?: number;
  timeout?: number;
}

export async function traceTarget(root: Root, target: string, options: TraceOptions): Promise<void> {
  if (options.write) requireWritable(root);
  const ledgers = loadLedgers(root);
  const node = await nodeOf(options);
  const build = await openToRun(target, options, node);
  const obstacle = await whyNotObservable(build, node);
  if (obstacle) throw new Refusal(obstacle);

  const scan = options.names && !options.write ? undefined : admitOne(await survey(build, progress), ledgers);
  const names = options.names ?? (scan ? ownNames(build.harness, scan) : []);
  const ledger = ledgers.find(({ harness }) => harness === build.harness.id);
  const limits = { groupSize: options.groupSize, timeLimitSeconds: options.timeout };
  const { trace: result, said } = await trace(build, fullRequest(names, ledger), { progress, node, ...limits });

  // JSON is for keeping, and the harness's words are not.
  if (options.json) for (const [name, words] of said) progress.note(`Stopped by ${name}, it said: ${words}`);
  const output = options.json ? asJson(result) : asText(traceText(result, said));
  if (options.write) await recordResults(root, { scan, trace: result, isSample: options.names !== undefined }, output);
  else print(output);
}
