import { type Define, examples } from '../command.js';
import type { InitOptions } from '../jobs/init.js';

async function run(folder: string, options: InitOptions): Promise<void> {
  const { init } = await import('../jobs/init.js');
  await init(folder, options);
}

export const define: Define = (program) => {
  program
    .command('init')
    .description("start a root of your own, from the tool's classification and ledgers")
    .argument('<dir>', 'a folder that is no root yet; it is made if it is missing')
    .option('--name <package>', 'what your rule package is called on npm')
    .option('--go-module <path>', 'the path of your Go module')
    .option('--empty', 'start with no entries and no ledgers')
    .addHelpText('after', examples('init our-rules --name @acme/agent-env-rules'))
    .action(run);
};
