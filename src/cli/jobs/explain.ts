import { type Explanation, explain } from '../../classify/explain.js';
import { compileRoot } from '../../classify/rules/compile.js';
import type { Ledger } from '../../ledger/ledger.js';
import { record } from '../../ledger/record.js';
import { explanationText } from '../../report/explanation.js';
import { type Line, wrapped } from '../../report/style.js';
import type { BuildText } from '../../scan/messages.js';
import { Refusal } from '../../support/errors.js';
import type { Root } from '../../support/root.js';
import { counted } from '../../support/text.js';
import type { Build } from '../../unpack/build.js';
import { callerIn } from '../caller.js';
import { loadRoot } from '../load-root.js';
import { printLines } from '../output.js';
import { open, type TargetOptions } from '../targets.js';
import { printJson, progress } from '../terminal.js';
import { admitAll, survey } from './survey.js';

export interface ExplainOptions extends TargetOptions {
  json?: boolean;
  source?: string;
}

const MOST_NAMES = 1000;

/** `diff` records nothing, so a name that it reported is only known from the build itself. */
async function withBuild(ledgers: Ledger[], build: Build, names: readonly string[]): Promise<Ledger[]> {
  const ledger = ledgers.find(({ harness }) => harness === build.harness.id);
  if (names.every((name) => ledger?.variables.has(name))) return ledgers;
  return record(ledgers, admitAll([await survey(build, progress)], ledgers));
}

function buildLines(build: Build, { hasSource }: BuildText, { uses, leftOut }: ReturnType<BuildText['about']>): Line[] {
  const release = `${build.harness.title} ${build.version}`;
  const lack = hasSource
    ? `The source of ${release} does not have it.`
    : `${release} ships no source, and none of its messages mentions it.`;
  return [
    ...uses.flatMap(({ module, text }): Line[] => [
      '',
      ['bold', hasSource ? module : `${release}: ${module}`],
      ...text.split('\n').flatMap((line) => (hasSource ? `  ${line}` : wrapped(line.trim(), '  '))),
    ]),
    ...(uses.length === 0 ? ['', lack] : []),
    ...(leftOut > 0 ? ['', `${counted(leftOut, 'more message')} left out.`] : []),
  ];
}

function isUnknown({ class: kind, sightings, mentions }: Explanation): boolean {
  return kind === null && sightings.length + mentions.length === 0;
}

/** Gives whether there is a name that nothing knows. */
export async function explainNames(root: Root, given: string[], options: ExplainOptions): Promise<boolean> {
  if (given.length > MOST_NAMES) throw new Refusal(`give at most ${counted(MOST_NAMES, 'name')} at once`);
  if (given.some((name) => !/^\S{1,200}$/.test(name)))
    throw new Refusal('a name has 1 to 200 characters, and no spaces');
  const names = [...new Set(given)];
  const loaded = loadRoot(root);
  const build = options.source === undefined ? undefined : await open(options.source, options);
  const text = build && (await (await import('../../scan/messages.js')).textOfBuild(build));
  const ledgers = build ? await withBuild(loaded.ledgers, build, names) : loaded.ledgers;
  const compiled = compileRoot(loaded.classification, ledgers);
  const results = names.map((name) => ({ explanation: explain(compiled, name), said: text?.about(name) }));

  if (options.json) {
    const all = results.map(({ explanation, said }) => ({ ...explanation, uses: said?.uses }));
    printJson(given.length > 1 ? all : all[0]);
  } else {
    const caller = callerIn(root);
    printLines(
      results.flatMap(({ explanation, said }, index) => [
        ...(index > 0 ? ['', '-'.repeat(60)] : []),
        ...explanationText(explanation, compiled, caller, build && text && said && buildLines(build, text, said)),
      ]),
    );
  }
  return results.some(({ explanation, said }) => isUnknown(explanation) && !said?.uses.length);
}
