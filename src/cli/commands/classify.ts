import { Option } from 'commander';
import { CLASS_MEANINGS, CLASSES, HARMS } from '../../classify/classification.js';
import type { Root } from '../../support/root.js';
import { type Define, examples, rootOf } from '../command.js';
import type { ClassifyOptions } from '../jobs/classify.js';

async function run(root: Root, names: string[], options: ClassifyOptions): Promise<void> {
  const { classify } = await import('../jobs/classify.js');
  await classify(root, names, options);
}

/** The options that only a class has use for. */
const OF_A_CLASS = ['as', 'harm', 'beside', 'provider', 'despiteRestriction'];
const OF_AN_ENTRY = [...OF_A_CLASS, 'reason', 'link', 'unseen', 'undetermined', 'rest'];

const CLASS_HELP = `
Classes:
${CLASSES.map((name) => `  ${name.padEnd(16)}${CLASS_MEANINGS[name]}`).join('\n')}

Drop a name only on evidence. If a child may do more without it, it is a restriction.
If you can't tell, use --undetermined.`;

export const define: Define = (program) => {
  const command = program
    .command('classify')
    .description('record decisions in classification/')
    .argument('[name...]', 'variables that share one decision')
    .option('--as <class>', 'one of the classes below')
    .option(
      '--reason <text>',
      "who sets it, and what goes wrong if it is inherited or lost; a family's member needs none",
    )
    .option('--harm <how>', `how that harm is known: ${HARMS.join(', ')}`)
    .option('--link <url>', 'a public source; a name that no scanned build has needs one')
    .option('--unseen', 'take a name that no scanned build has, although it looks like a misspelling')
    .option('--beside <markers>', 'drop it only beside one of these markers, comma-separated')
    .option('--provider <provider>', "whose provider key it is (default: the name's first word)")
    .option('--despite-restriction <text>', 'why it is right to drop it, although a trace shows that it restricts')
    .option('--harness <id>', 'whose name it is, or "shared"; with --accept-low, the one ledger to take')
    .addOption(new Option('--undetermined', 'let it pass for now; it returns with new evidence').conflicts(OF_A_CLASS))
    .option('--rest', 'with --undetermined: take the undecided names that neither --accept-low nor --adopt would')
    .addOption(new Option('--forget', "remove the root's own entry").conflicts([...OF_AN_ENTRY, 'harness']))
    .addOption(
      new Option(
        '--adopt',
        "take harness-env's own decision; without names, on every undecided name that has one",
      ).conflicts([...OF_AN_ENTRY, 'harness', 'forget']),
    )
    .addOption(
      new Option('--accept-low', "file the ledgers' undecided low-risk names as settings").conflicts([
        ...OF_AN_ENTRY,
        'forget',
        'adopt',
      ]),
    )
    .option('--dry-run', 'show what would change, and write nothing')
    .addHelpText('after', CLASS_HELP)
    .addHelpText(
      'after',
      examples(
        'classify CLAUDE_EFFORT --as identity --reason "Each job of ours gets its own." --dry-run',
        'classify CLAUDE_EFFORT --undetermined',
        'classify CLAUDE_EFFORT --forget',
        'classify --accept-low',
      ),
    )
    .action(async (names: string[], options: ClassifyOptions) => run(await rootOf(command), names, options));
};
