import { InvalidArgumentError, Option } from 'commander';
import type { Root } from '../../support/root.js';
import { type Define, examples, finish, rootOf } from '../command.js';
import type { UpdateOptions } from '../jobs/update.js';
import { reportOptions } from '../output.js';
import { nodeOption, platformOption, TARGET_HELP } from '../targets.js';

const MOST_MINUTES = 1440;

function minutes(text: string): number {
  if (Number(text) > 0 && Number(text) <= MOST_MINUTES) return Number(text);
  throw new InvalidArgumentError(`Give a number of minutes, up to ${MOST_MINUTES}.`);
}

async function run(root: Root, targets: string[], options: UpdateOptions): Promise<void> {
  const { update } = await import('../jobs/update.js');
  finish(await update(root, targets, options));
}

export const define: Define = (program) => {
  const command = program
    .command('update')
    .description('scan, observe, trace, diff and generate: the main job')
    .argument('[target...]', `${TARGET_HELP} (default: the newest release in each ledger)`)
    .option('--latest', "add each harness's latest release on npm")
    .option('--installed', 'add each harness that is installed here')
    .addOption(platformOption())
    .option('--all-platforms', "also scan each release's builds for the other platforms, from npm")
    .addOption(nodeOption())
    .option('--require-observe', "exit 2 if a build can't be observed or traced")
    .addOption(new Option('--no-observe', 'run no harness').conflicts('requireObserve'))
    .option('--no-trace', 'observe a new release, but do not trace it')
    .option('--time-limit <minutes>', 'give up on a target that takes longer (default: 30 with --latest)', minutes)
    .option('--full', 'describe every gap and change in the text report, where it would sum them up')
    .option('--dry-run', 'report, and change nothing in the root')
    .addHelpText(
      'after',
      examples(
        'update',
        'update claude@latest',
        'update --latest --all-platforms --require-observe --report upgrade.md',
      ),
    )
    .action(async (targets: string[], options: UpdateOptions) => run(await rootOf(command), targets, options));
  for (const option of reportOptions()) command.addOption(option);
};
