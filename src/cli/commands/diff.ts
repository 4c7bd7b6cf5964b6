import type { Root } from '../../support/root.js';
import { type Define, examples, finish, rootOf } from '../command.js';
import type { DiffOptions } from '../jobs/diff.js';
import { reportOptions } from '../output.js';
import { platformOption, TARGET_HELP } from '../targets.js';

async function run(root: Root, target: string, options: DiffOptions): Promise<void> {
  const { diff } = await import('../jobs/diff.js');
  finish(await diff(root, target, options));
}

export const define: Define = (program) => {
  const command = program
    .command('diff')
    .description('hold a build against the classification; exit 1 if a name needs a decision')
    .argument('<target>', TARGET_HELP)
    .option('--since <target>', 'rank what is new since this build, on evidence alone')
    .addOption(platformOption())
    .addHelpText(
      'after',
      examples('diff claude@latest', 'diff claude@2.1.337 --since claude@2.1.261 --format html > report.html'),
    )
    .action(async (target: string, options: DiffOptions) => run(await rootOf(command), target, options));
  for (const option of reportOptions()) command.addOption(option);
};
