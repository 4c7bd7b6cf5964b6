import { type Root, requireWritable } from '../../support/root.js';
import { type Define, examples, rootOf } from '../command.js';
import { asText } from '../output.js';
import {
  type NodeOptions,
  nodeOf,
  nodeOption,
  openToRun,
  platformOption,
  TARGET_HELP,
  type TargetOptions,
  timeoutOption,
} from '../targets.js';
import { asJson, print, progress } from '../terminal.js';

interface Options extends TargetOptions, NodeOptions {
  json?: boolean;
  write?: boolean;
  timeout?: number;
}

async function run(root: Root, target: string, options: Options): Promise<void> {
  if (options.write) requireWritable(root);
  const { observe } = await import('../../observe/observe.js');
  const node = await nodeOf(options);
  const observation = await observe(await openToRun(target, options, node), {
    progress,
    node,
    timeLimitSeconds: options.timeout,
  });
  const output = options.json
    ? asJson(observation)
    : asText((await import('../../report/build.js')).observationText(observation));
  if (options.write) await (await import('../jobs/record.js')).recordResults(root, { observation }, output);
  else print(output);
}

export const define: Define = (program) => {
  const command = program
    .command('observe')
    .description('run a build in a sandbox, and record what its children get')
    .argument('<target>', TARGET_HELP)
    .addOption(platformOption())
    .addOption(nodeOption())
    .option('--json', 'print JSON')
    .option('--write', 'record the result in the ledger')
    .addOption(timeoutOption())
    .addHelpText('after', examples('observe codex@latest', 'observe claude@2.1.358 --write'))
    .action(async (target: string, options: Options) => run(await rootOf(command), target, options));
};
