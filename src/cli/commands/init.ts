import { Option } from 'commander';
import { type Define, examples } from '../command.js';
import type { InitOptions } from '../jobs/init.js';

async function run(folder: string, options: InitOptions): Promise<void> {
  const { init } = await import('../jobs/init.js');
  await init(folder, options);
}

export const define: Define = (program) => {
  program
    .command('init')
    .description("start a root of your own: over the tool's classification and ledgers, or as a copy of them")
    .argument('<dir>', 'a folder that is no root yet; it is made if it is missing')
    .addOption(new Option('--overlay', "hold only your own entries, which win over the tool's").conflicts('empty'))
    .option('--ci', 'write a daily workflow for GitHub Actions; alone, also for a root that is there already')
    .option('--name <package>', 'what your rule package is called on npm')
    .option('--go-module <path>', 'the path of your Go module')
    .option('--license <spdx>', 'the licence of your packages, such as MIT; by default they have none')
    .option('--holder <name>', 'who holds their copyright')
    .option('--empty', 'start with no entries and no ledgers')
    .addHelpText('after', examples('init our-rules --overlay --ci', 'init our-copy --name @acme/agent-env-rules'))
    .action(run);
};
