import type { Root } from '../../support/root.js';
import { byCodePoint, counted } from '../../support/text.js';
import { type Define, examples, finish, rootOf } from '../command.js';
import { printLines } from '../output.js';

async function run(root: Root): Promise<void> {
  const { readClassification } = await import('../../classify/load.js');
  const { lint } = await import('../../classify/lint/index.js');
  const { placeText } = await import('../../classify/problem.js');
  const { loadLedgers } = await import('../../ledger/store.js');
  const { classification, problems: unread } = readClassification(root);
  const problems = [...unread, ...lint(classification, loadLedgers(root))].sort(
    (a, b) =>
      byCodePoint(a.severity, b.severity) || byCodePoint(a.place.file, b.place.file) || a.place.line - b.place.line,
  );
  const size = `${counted(classification.entries.size, 'name')} and ${counted(classification.families.length, 'family', 'families')}`;
  printLines([
    ...problems.map(({ place, severity, message }) => `${placeText(place)}: ${severity}: ${message}`),
    `${counted(problems.length, 'problem')} in ${size}.`,
  ]);
  finish(problems.length > 0);
}

export const define: Define = (program) => {
  const command = program
    .command('lint')
    .description('check classification/, and list each problem with its file and line')
    .addHelpText('after', examples('lint', 'lint --root ../our-rules'))
    .action(async () => run(await rootOf(command)));
};
