import type { Root } from '../../support/root.js';
import { type Define, examples, finish, rootOf } from '../command.js';
import type { ExplainOptions } from '../jobs/explain.js';
import { platformOption } from '../targets.js';

async function run(root: Root, names: string[], options: ExplainOptions): Promise<void> {
  const { explainNames } = await import('../jobs/explain.js');
  finish(await explainNames(root, names, options));
}

export const define: Define = (program) => {
  const command = program
    .command('explain')
    .description('show all that bears on a name: its class and verdict, evidence, effects, rank and siblings')
    .argument('<name...>', 'variables')
    .option('--source <target>', "also show this build's code around each use, or else its messages that mention it")
    .addOption(platformOption())
    .option('--json', 'print JSON: an object for one name, and an array of them for several')
    .addHelpText('after', examples('explain CLAUDE_PID', 'explain CLAUDE_EFFORT CLAUDECODE --source claude@2.1.358'))
    .action(async (names: string[], options: ExplainOptions) => run(await rootOf(command), names, options));
};
