import { type Define, examples, finish, rootOf } from '../command.js';

export const define: Define = (program) => {
  const command = program
    .command('generate')
    .description('write generated/ from the classification and the ledgers, offline')
    .option('--check', 'write nothing; exit 1 if a file differs, is missing or is stray')
    .addHelpText('after', examples('generate', 'generate --check'))
    .action(async (options: { check?: boolean }) => {
      const root = await rootOf(command);
      const { checkGenerated, generate } = await import('../jobs/generate.js');
      if (options.check) finish(checkGenerated(root));
      else await generate(root);
    });
};
