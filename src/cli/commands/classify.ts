import { Option } from 'commander';
import { CLASSES, HARMS } from '../../classify/classification.js';
import type { Root } from '../../support/root.js';
import { type Define, examples, rootOf } from '../command.js';
import type { ClassifyOptions } from '../jobs/classify.js';

async function run(root: Root, names: string[], options: ClassifyOptions): Promise<void> {
  const { acceptLowRisk, classifyNames } = await import('../jobs/classify.js');
  await (options.acceptLow ? acceptLowRisk : classifyNames)(root, names, options);
}

export const define: Define = (program) => {
  const command = program
    .command('classify')
    .description('record decisions in classification/')
    .argument('[name...]', 'variables that share one decision')
    .option('--as <class>', CLASSES.join(', '))
    .option('--reason <text>', 'who sets it, and what goes wrong if it is inherited or lost')
    .option('--harm <how>', `how that harm is known: ${HARMS.join(', ')}`)
    .option('--link <url>', 'a public source; a name that no scanned build has needs one')
    .option('--beside <markers>', 'drop it only beside one of these markers, comma-separated')
    .option('--provider <provider>', "whose provider key it is (default: the name's first word)")
    .option('--despite-restriction <text>', 'why it is right to drop it, although a trace shows that it restricts')
    .option('--harness <id>', 'whose name it is, or "shared"; with --accept-low, the one ledger to take')
    .addOption(
      new Option('--accept-low', "file the ledgers' undecided low-risk names as settings").conflicts([
        'as',
        'reason',
        'harm',
        'link',
        'beside',
        'provider',
        'despiteRestriction',
      ]),
    )
    .addHelpText(
      'after',
      examples(
        'classify CLAUDE_CODE_RUN_ID --as identity --reason "Names one run; a child would log to it."',
        'classify --accept-low',
      ),
    )
    .action(async (names: string[], options: ClassifyOptions) => run(await rootOf(command), names, options));
};
