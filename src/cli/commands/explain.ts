import { Refusal } from '../../support/errors.js';
import type { Root } from '../../support/root.js';
import { type Define, examples, finish, rootOf } from '../command.js';
import { printLines } from '../output.js';
import { open, platformOption, type TargetOptions } from '../targets.js';
import { printJson } from '../terminal.js';

interface Options extends TargetOptions {
  json?: boolean;
  source?: string;
}

async function usesOf(
  name: string,
  target: string,
  options: TargetOptions,
): Promise<{ module: string; text: string }[]> {
  const { sourceModulesOf } = await import('../../scan/sources.js');
  const { excerptsOf } = await import('../../scan/javascript/excerpts.js');
  const build = await open(target, options);
  const modules = sourceModulesOf(build);
  if (modules.length > 0) return excerptsOf(modules, name);
  throw new Refusal(`${build.harness.title} ${build.version} ships no source; give --source a release that does`);
}

async function run(root: Root, name: string, options: Options): Promise<void> {
  const { loadRoot } = await import('../load-root.js');
  const { compileRoot } = await import('../../classify/rules/compile.js');
  const { explain } = await import('../../classify/explain.js');
  const { explanationText } = await import('../../report/explanation.js');
  if (!/^\S{1,200}$/.test(name)) throw new Refusal('a name has 1 to 200 characters, and no spaces');
  const { classification, ledgers } = loadRoot(root);
  const explanation = explain(compileRoot(classification, ledgers), name);
  const uses = options.source === undefined ? undefined : await usesOf(name, options.source, options);
  if (options.json) printJson({ ...explanation, uses });
  else {
    printLines([
      ...explanationText(explanation, ledgers),
      ...(uses ?? []).flatMap(({ module, text }) => [
        '',
        ['bold', module] as const,
        ...text.split('\n').map((line) => `  ${line}`),
      ]),
      ...(uses?.length === 0 ? ['', `The source of ${options.source} does not have it.`] : []),
    ]);
  }
  finish(
    explanation.class === null && explanation.sightings.length + explanation.mentions.length === 0 && !uses?.length,
  );
}

export const define: Define = (program) => {
  const command = program
    .command('explain')
    .description("show a name's class, reason, evidence and releases, and who inherits it")
    .argument('<name>', 'a variable')
    .option('--source <target>', 'also show the code around each use in this build')
    .addOption(platformOption())
    .option('--json', 'print JSON')
    .addHelpText('after', examples('explain CLAUDE_PID', 'explain CLAUDE_EFFORT --source claude@2.1.337'))
    .action(async (name: string, options: Options) => run(await rootOf(command), name, options));
};
