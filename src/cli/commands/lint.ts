import type { Root } from '../../support/root.js';
import { byCodePoint, counted } from '../../support/text.js';
import { type Define, examples, finish, rootOf } from '../command.js';
import { printLines } from '../output.js';

async function run(root: Root): Promise<void> {
  const { readClassification } = await import('../../classify/load.js');
  const { lint } = await import('../../classify/lint/index.js');
  const { placeText, SEVERITIES } = await import('../../classify/problem.js');
  const { loadLedgers } = await import('../../ledger/store.js');
  const { tableFaults } = await import('../../classify/rules/check.js');
  const { compileRoot } = await import('../../classify/rules/compile.js');
  const { classification, problems: unread } = readClassification(root);
  const ledgers = loadLedgers(root);
  const found = [...unread, ...lint(classification, ledgers)];
  const isSound = found.every(({ severity }) => severity !== 'error');
  const all = [...found, ...(isSound ? tableFaults(compileRoot(classification, ledgers)) : [])].sort(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      byCodePoint(a.place.file, b.place.file) ||
      a.place.line - b.place.line,
  );
  const problems = all.filter(({ severity }) => severity !== 'note');
  const own = [...classification.entries.values()].filter(({ place }) => !place.shipped).length;
  const inOverlay = classification.isOverlay ? `; ${own} of the names have an entry in this overlay` : '';
  const share = root.writable ? inOverlay : ', which ship with the tool; --root names a root of your own';
  const size = `${counted(classification.entries.size, 'name')} and ${counted(classification.families.length, 'family', 'families')}`;
  printLines([
    ...all.map(({ place, severity, message }) => `${placeText(place)}: ${severity}: ${message}`),
    `${counted(problems.length, 'problem')} in ${size}${share}.`,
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
