import { InvalidArgumentError } from 'commander';
import { DAEMON } from '../../runtime/table.js';
import { isShipped } from '../../support/root.js';
import { type Define, examples, finish, rootOf, rootOption } from '../command.js';
import { print, printJson, progress } from '../terminal.js';

function parseSeconds(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of seconds.');
  return Number(text);
}

export const define: Define = (program) => {
  const command = program
    .command('verify')
    .description("run the fixtures against anyone's sanitizer")
    .usage('[options] -- <command...>')
    .argument('<command...>', 'sanitizes its own environment, and prints the result as "env" or "env -0" does')
    .option('--agent <agent>', 'whom the sanitizer prepares the environment for', DAEMON)
    .option('--timeout <seconds>', 'how long the command may take', parseSeconds, 30)
    .option('--all', 'list every name with its reason')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('verify --agent claude -- ./scrub.sh env -0', 'verify -- env -u CLAUDECODE env'))
    .action(async (argv: string[], options: { agent: string; timeout: number; all?: boolean; json?: boolean }) => {
      const { loadFixtures } = await import('../../launch/verify-fixtures.js');
      const { verify } = await import('../../launch/verify.js');
      const { withDetails } = await import('../../launch/verify-details.js');
      const { verificationAsText } = await import('../../launch/verify-text.js');
      const root = await rootOf(command);
      const fixtures = loadFixtures(root, options.agent);
      if (rootOption(command) === undefined && !isShipped(root))
        progress.note("Using the fixtures of this folder's root.");
      const verification = verify(fixtures, argv, { callerEnv: process.env, seconds: options.timeout });
      const result = withDetails(verification, root, progress.note);
      if (options.json) printJson(result);
      else print(verificationAsText(result, options));
      finish(result.leaked.length + result.lost.length > 0);
    });
};
