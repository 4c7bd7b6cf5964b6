import { InvalidArgumentError } from 'commander';
import type { Verification } from '../../launch/verify.js';
import { DAEMON } from '../../runtime/table.js';
import { isShipped } from '../../support/root.js';
import { counted, printable } from '../../support/text.js';
import { type Define, examples, finish, rootOf, rootOption } from '../command.js';
import { print, printJson, progress } from '../terminal.js';

function parseSeconds(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of seconds.');
  return Number(text);
}

function section(title: string, names: string[]): string[] {
  return names.length > 0 ? [`${title}:`, ...names.map((name) => `  ${printable(name)}`), ''] : [];
}

function report({ agent, checked, leaked, lost, replaced }: Verification): string {
  return [
    ...section('Lost (these must survive)', lost),
    ...section('Leaked (these must go)', leaked),
    ...section("Given a value of the sanitizer's own (no fault)", replaced),
    `For ${agent}: ${leaked.length} of ${counted(checked.mustDrop, 'marker')} leaked, ` +
      `${lost.length} of ${counted(checked.mustSurvive, 'setting')} lost.`,
  ].join('\n');
}

export const define: Define = (program) => {
  const command = program
    .command('verify')
    .description("run the fixtures against anyone's sanitizer")
    .usage('[options] -- <command...>')
    .argument('<command...>', 'sanitizes its own environment, and prints the result as "env" or "env -0" does')
    .option('--agent <agent>', 'whom the sanitizer prepares the environment for', DAEMON)
    .option('--timeout <seconds>', 'how long the command may take', parseSeconds, 30)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('verify --agent claude -- ./scrub.sh env -0', 'verify -- env -u CLAUDECODE env'))
    .action(async (argv: string[], options: { agent: string; timeout: number; json?: boolean }) => {
      const { loadFixtures } = await import('../../launch/verify-fixtures.js');
      const { verify } = await import('../../launch/verify.js');
      const root = await rootOf(command);
      const fixtures = loadFixtures(root, options.agent);
      if (rootOption(command) === undefined && !isShipped(root))
        progress.note("Using the fixtures of this folder's root.");
      const result = verify(fixtures, argv, { callerEnv: process.env, seconds: options.timeout });
      if (options.json) printJson(result);
      else print(report(result));
      finish(result.leaked.length + result.lost.length > 0);
    });
};
