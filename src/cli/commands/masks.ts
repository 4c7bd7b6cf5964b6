import { type Define, examples } from '../command.js';
import { print, printJson } from '../terminal.js';

export const define: Define = (program) => {
  program
    .command('masks')
    .description('list the masks that "exec --mask" knows, and the names that each sets, keeps and drops')
    .option('--config <file>', "the user's masks (default: ~/.config/harness-env/masks.yaml)")
    .option('--json', 'print JSON')
    .addHelpText('after', examples('masks', 'masks --config team-masks.yaml --json'))
    .action(async (options: { config?: string; json?: boolean }) => {
      const { listMasks, masksAsText } = await import('../../launch/mask-list.js');
      const files = listMasks(options.config);
      if (options.json) printJson({ schema: 1, files });
      else print(masksAsText(files));
    });
};
