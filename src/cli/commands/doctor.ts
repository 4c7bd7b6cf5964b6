import { type Command, InvalidArgumentError } from 'commander';
import { type Define, examples, finish, rootOption } from '../command.js';
import { print, printJson, progress } from '../terminal.js';

function collectPids(value: string, earlier: number[] = []): number[] {
  if (!/^[1-9]\d{0,9}(,[1-9]\d{0,9})*$/.test(value))
    throw new InvalidArgumentError('A pid is a positive whole number.');
  return [...earlier, ...value.split(',').map(Number)];
}

export const define: Define = (program) => {
  program
    .command('doctor')
    .description("find running processes that hold a dead session's markers, or another harness's login")
    .option('--pid <pid>', 'look at this process; may be repeated (default: all of yours)', collectPids)
    .option('--json', 'print JSON')
    .addHelpText('after', examples('doctor', 'doctor --pid 4242 --pid 4243 --json'))
    .action(async (options: { pid?: number[]; json?: boolean }, self: Command) => {
      const { loadRules } = await import('../../launch/rules-in-use.js');
      const { examine, ownPids, readProcessTable } = await import('../../doctor/examine.js');
      const { diagnose } = await import('../../doctor/diagnosis.js');
      const { diagnosisAsText } = await import('../../doctor/text.js');
      const { installedVersions } = await import('../../targets/installed-versions.js');
      const { rules } = loadRules(rootOption(self), (text) => progress.note(`harness-env: ${text}`));
      const table = readProcessTable();
      const examination = examine(rules, table, options.pid ?? ownPids(table));
      const diagnosis = diagnose(rules, examination, await installedVersions());
      if (options.json) printJson(diagnosis);
      else print(diagnosisAsText(diagnosis));
      finish(diagnosis.restart.length > 0);
    });
};
