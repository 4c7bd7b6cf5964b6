import type { Command } from 'commander';
import { POLICIES } from '../../runtime/table.js';
import { type Define, examples, rootOption } from '../command.js';
import type { ExecOptions } from '../exec-arguments.js';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

// With a command to run, main.ts takes a shorter way: see exec-arguments.ts.
export const define: Define = (program) => {
  program
    .command('exec')
    .description('start a command without the variables that its agent must not inherit')
    .usage('[options] -- CMD...')
    .argument('[CMD...]', 'the command and its arguments')
    .option('--agent <agent>', 'an agent such as "claude", "unknown" or "daemon" (default: detected from CMD)')
    .option('--policy <P,Q>', `also apply: ${POLICIES.join(', ')}`, collect)
    .option('--keep <N,M>', 'let these names pass; an item that ends in * is a prefix', collect)
    .option('--drop <N,M>', 'remove these too, even a restriction; --keep wins', collect)
    .option('--mask <M,N>', 'apply these masks; a later value wins', collect)
    .option('--set <K=V>', 'set a value, after the masks', collect)
    .option('--config <file>', "the user's masks (default: ~/.config/harness-env/masks.yaml)")
    .option('--explain', 'write the dropped names to stderr')
    .option('--print-static', 'print an "env -u ..." prefix, and run nothing')
    .option('--print-line', 'print one line to type into sh, bash, zsh or fish, and run nothing')
    .addHelpText(
      'after',
      examples(
        'exec -- codex',
        'exec --policy strict --mask base,gradle -- claude -p "run the tests"',
        "exec --keep 'AWS_*' --drop CLAUDE_EFFORT -- claude",
        'exec --agent daemon -- tmux new-session',
        'exec --print-line --policy strict -- claude',
      ),
    )
    .action(async (command: string[], options: ExecOptions, self: Command) => {
      const { runExec } = await import('../exec-run.js');
      await runExec({ command, options: { ...options, root: rootOption(self) } });
    });
};
