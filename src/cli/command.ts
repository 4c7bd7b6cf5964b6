import type { Command } from 'commander';
import type { Root } from '../support/root.js';

/** Each file of `commands/` exports one as `define`. It imports its stages only when it runs. */
export type Define = (program: Command) => void;

/** 0: fine. 1: something needs a person. A command that can't run throws a `Refusal`, which gives 2. */
export function finish(needsPerson: boolean): void {
  process.exitCode = needsPerson ? 1 : 0;
}

/** `--root` belongs to the program, so it may stand before or after the command's name. */
export function rootOption(command: Command): string | undefined {
  return command.optsWithGlobals<{ root?: string }>().root;
}

export async function rootOf(command: Command): Promise<Root> {
  const { openRoot } = await import('./open-root.js');
  return openRoot(rootOption(command));
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  harness-env ${line}`).join('\n')}`;
}
