import { InvalidArgumentError } from 'commander';
import { VARIABLE_NAME } from '../../scan/extraction.js';
import { type Define, examples, rootOf } from '../command.js';
import type { TraceOptions } from '../jobs/trace.js';
import { nodeOption, platformOption, TARGET_HELP, timeoutOption } from '../targets.js';

const MOST_NAMES = 10_000;
const LARGEST_GROUP = 1000;

function names(list: string, earlier: string[] = []): string[] {
  const given = list.split(/[\s,]+/).filter(Boolean);
  const wrong = given.findIndex((name) => !VARIABLE_NAME.test(name) || name === '__proto__');
  if (wrong >= 0) throw new InvalidArgumentError(`Item ${wrong + 1} is no name of a variable.`);
  const all = [...new Set([...earlier, ...given])];
  if (given.length > 0 && all.length <= MOST_NAMES) return all;
  throw new InvalidArgumentError(`Give 1 to ${MOST_NAMES} names, with commas between.`);
}

function groupSize(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= LARGEST_GROUP) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LARGEST_GROUP}.`);
}

export const define: Define = (program) => {
  const command = program
    .command('trace')
    .description('give a build each name in a sandbox, and record what it does with it')
    .argument('<target>', TARGET_HELP)
    .option('--names <names>', "comma-separated (default: all that the scan has in the harness's namespaces)", names)
    .addOption(platformOption())
    .addOption(nodeOption())
    .option('--json', 'print JSON')
    .option('--write', 'record the result in the ledger')
    .option('--group-size <names>', 'the most names in one run; it changes the cost, not the result', groupSize)
    .addOption(timeoutOption())
    .addHelpText(
      'after',
      examples('trace claude@2.1.358 --names CLAUDE_CODE_SAFE_MODE,CLAUDE_PID', 'trace codex@latest --write'),
    )
    .action(async (target: string, options: TraceOptions) => {
      const { traceTarget } = await import('../jobs/trace.js');
      await traceTarget(await rootOf(command), target, options);
    });
};
