import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { PACKAGE_FOLDER, readText } from '../support/files.js';
import { type Define, examples } from './command.js';
import { refusalLine } from './refusal-line.js';
import { print, printError, progress } from './terminal.js';

/** In the order of `--help`. Each is a file of `commands/`. */
const COMMANDS = 'update scan observe trace diff explain classify lint generate init verify exec masks doctor'.split(
  ' ',
);

async function buildProgram(args: string[]): Promise<Command> {
  const { version } = JSON.parse(readText(join(PACKAGE_FOLDER, 'package.json'))) as { version: string };
  const program = new Command('harness-env')
    .description("Tells coding agents' session markers from their settings, by reading their shipped builds.")
    .version(version)
    .option('--root <dir>', 'the folder with classification/, extracted/ and generated/')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: print, writeErr: printError, outputError: () => {} })
    .exitOverride()
    .addHelpText('after', examples('diff claude@latest', 'explain CLAUDE_PID', 'exec -- codex'));
  const asked = COMMANDS.filter((name) => name === args[0]);
  for (const name of asked.length > 0 ? asked : COMMANDS) {
    const { define } = (await import(`./commands/${name}.js`)) as { define: Define };
    define(program);
  }
  return program;
}

export async function runProgram(args: string[]): Promise<void> {
  try {
    await (await buildProgram(args)).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode = 2;
    if (error instanceof CommanderError && error.code === 'commander.help') return;
    progress.note(`harness-env: ${refusalLine(error)}`);
    if (process.env.HARNESS_ENV_DEBUG) console.error(error);
  }
}
