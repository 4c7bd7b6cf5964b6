import type { Scan } from '../../scan/scan.js';
import { type Root, requireWritable } from '../../support/root.js';
import type { Build } from '../../unpack/build.js';
import { type Define, examples, rootOf } from '../command.js';
import { asText } from '../output.js';
import { open, platformOption, TARGET_HELP, type TargetOptions } from '../targets.js';
import { asJson, print, progress } from '../terminal.js';

interface Options extends TargetOptions {
  json?: boolean;
  write?: boolean;
}

async function scanOf(root: Root, build: Build): Promise<Scan> {
  const { extract } = await import('../../scan/extract.js');
  const loading = import('../../ledger/store.js').then(({ loadLedgers }) => loadLedgers(root));
  const [extracted, ledgers] = await Promise.all([extract(build, progress), loading]);
  const { admitOne } = await import('../jobs/survey.js');
  return admitOne({ build, ...extracted }, ledgers);
}

async function run(root: Root, target: string, options: Options): Promise<void> {
  if (options.write) requireWritable(root);
  const scan = await scanOf(root, await open(target, options));
  const output = options.json ? asJson(scan) : asText((await import('../../report/build.js')).scanText(scan));
  if (options.write) await (await import('../jobs/record.js')).recordResults(root, { scan }, output);
  else print(output);
}

export const define: Define = (program) => {
  const command = program
    .command('scan')
    .description('read the variables out of a build, without running it')
    .argument('<target>', TARGET_HELP)
    .addOption(platformOption())
    .option('--json', 'print JSON')
    .option('--write', 'record the result in the ledger')
    .addHelpText(
      'after',
      examples('scan claude', 'scan codex@latest --platform darwin-arm64 --json', 'scan ./cli.js --write'),
    )
    .action(async (target: string, options: Options) => run(await rootOf(command), target, options));
};
