import { type Command, InvalidArgumentError } from 'commander';
import { requireItems } from '../../runtime/overrides.js';
import { Refusal } from '../../support/errors.js';
import { type Define, examples, finish, rootOption } from '../command.js';
import { print, printJson, progress } from '../terminal.js';

interface DoctorOptions {
  pid?: number[];
  keep?: string[];
  scrubbed?: boolean;
  /** False with `--no-skip`. */
  skip: boolean;
  json?: boolean;
}

function collectPids(value: string, earlier: number[] = []): number[] {
  if (!/^[1-9]\d{0,9}(,[1-9]\d{0,9})*$/.test(value))
    throw new InvalidArgumentError('A pid is a positive whole number.');
  return [...earlier, ...value.split(',').map(Number)];
}

const collectItems = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',')];

/** Not in an option's parser, whose message would repeat a misplaced value. */
function checkOptions({ pid, keep = [], scrubbed, skip }: DoctorOptions): void {
  requireItems('--keep', keep);
  if (pid || (skip && !scrubbed)) return;
  throw new Refusal(`${scrubbed ? '--scrubbed' : '--no-skip'} is about the processes that --pid names; give --pid`);
}

export const define: Define = (program) => {
  program
    .command('doctor')
    .description("find running processes that hold a dead session's markers, or another harness's login")
    .option('--pid <pid>', 'look at this process; may be repeated (default: all of yours)', collectPids)
    .option('--keep <N,M>', 'these names are passed on purpose; an item that ends in * is a prefix', collectItems)
    .option('--scrubbed', 'each --pid has scrubbed its own environment, so judge it by its children alone')
    .option('--no-skip', "exit 2 if a --pid is gone or can't be read")
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('doctor', 'doctor --pid 4242 --pid 4243 --json', 'doctor --pid 4242 --no-skip --scrubbed'),
    )
    .action(async (options: DoctorOptions, self: Command) => {
      checkOptions(options);
      const { loadRules } = await import('../../launch/rules-in-use.js');
      const { examine, ownPids, readProcessTable, readProcessTableSoon } = await import('../../doctor/examine.js');
      const { diagnose } = await import('../../doctor/diagnosis.js');
      const { diagnosisAsText } = await import('../../doctor/text.js');
      const { installedVersions } = await import('../../targets/installed-versions.js');
      const { rules } = loadRules(rootOption(self), (text) => progress.note(`harness-env: ${text}`));
      const table = readProcessTable();
      const { pid: pids = ownPids(table), keep, scrubbed } = options;
      const examination = examine(rules, table, pids, { keep, scrubbed, readAgain: readProcessTableSoon });
      const unseen = options.skip ? undefined : examination.processes.find(({ status }) => status === 'skipped');
      if (unseen) throw new Refusal(`process ${unseen.pid} can't be judged: ${unseen.reason}`);
      const diagnosis = diagnose(rules, examination, await installedVersions());
      if (options.json) printJson(diagnosis);
      else print(diagnosisAsText(diagnosis));
      finish(diagnosis.counts.contaminated > 0);
    });
};
