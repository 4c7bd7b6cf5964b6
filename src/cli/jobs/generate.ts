import { problemText } from '../../classify/problem.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { type Plan, planGeneration } from '../../emit/generate.js';
import { type StaleFile, treeChanges } from '../../emit/tree.js';
import { changeLines } from '../../report/edit.js';
import type { Root } from '../../support/root.js';
import { counted, someOf } from '../../support/text.js';
import { changeRoot } from '../change-root.js';
import { loadRoot } from '../load-root.js';
import { asText, printLines } from '../output.js';
import { progress } from '../terminal.js';

const WARNINGS_SHOWN = 5;
const UP_TO_DATE = 'generated/ is up to date.';

function planFor(root: Root): Plan {
  const { classification, ledgers, warnings } = loadRoot(root);
  const plan = planGeneration(root, compileRoot(classification, ledgers));
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) progress.note(`warning: ${problemText(warning)}`);
  const unshown = warnings.length - WARNINGS_SHOWN;
  if (unshown > 0) progress.note(`${counted(unshown, 'more warning')}: run "harness-env lint"`);
  return plan;
}

function versionLines({ version, previousVersion, bump, changes }: Plan): string[] {
  if (bump === 'first' || bump === 'none') return [`The rules are at version ${version}.`];
  return [
    `The rules go from ${previousVersion} to ${version} (${bump}: ${counted(changes.length, 'verdict change')}).`,
    ...changeLines(changes),
  ];
}

function pathsWith({ stale }: Plan, ...problems: StaleFile['problem'][]): string[] {
  return stale.filter(({ problem }) => problems.includes(problem)).map(({ path }) => `generated/${path}`);
}

/** Gives whether generated/ differs. */
export function checkGenerated(root: Root): boolean {
  const plan = planFor(root);
  const foreign = pathsWith(plan, 'stray', 'in the way');
  printLines([
    ...versionLines(plan),
    ...plan.stale.map(({ path, problem }) => `generated/${path}: ${problem}`),
    ...(foreign.length > 0
      ? [`harness-env did not write ${someOf(foreign, 3)}, and never removes such a file; move it elsewhere.`]
      : []),
    ...(plan.stale.length > foreign.length ? ['generated/ is out of date; run "harness-env generate".'] : []),
    ...(plan.stale.length === 0 ? [UP_TO_DATE] : []),
  ]);
  return plan.stale.length > 0;
}

export async function generate(root: Root): Promise<void> {
  await changeRoot(root, () => {
    const plan = planFor(root);
    const changes = treeChanges(root.generated, plan);
    const [removed, stray] = [pathsWith(plan, 'obsolete'), pathsWith(plan, 'stray')];
    const output = asText([
      ...versionLines(plan),
      ...removed.map((path) => `Removed ${path}.`),
      ...(stray.length > 0 ? [`Left ${someOf(stray, 10)}, which harness-env did not write.`] : []),
      changes.length > 0 ? `Wrote ${counted(changes.length - removed.length, 'file')} to generated/.` : UP_TO_DATE,
    ]);
    return { changes, output };
  });
}
