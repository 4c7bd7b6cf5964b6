// node scripts/check-trace.mjs VERSION: holds the ledger's trace of a Claude Code release against that release's source.
import { admitOne, survey } from '../dist/cli/jobs/survey.js';
import { progress } from '../dist/cli/terminal.js';
import { effectIn } from '../dist/ledger/effects.js';
import { buildKey } from '../dist/ledger/ledger.js';
import { loadLedgers } from '../dist/ledger/store.js';
import { PACKAGE_FOLDER } from '../dist/support/files.js';
import { rootAt } from '../dist/support/root.js';
import { openBuild } from '../dist/targets/open.js';

const ledgers = loadLedgers(rootAt(PACKAGE_FOLDER));
const ledger = ledgers.find(({ harness }) => harness === 'claude');
const [version] = process.argv.slice(2);
if (!ledger?.builds.some((build) => build.version === version && build.traced && build.method === 'source')) {
  console.error('give a release that has source and a trace in the ledger, such as 2.1.337');
  process.exit(2);
}
const scan = admitOne(await survey(await openBuild(`claude@${version}`, { progress }), progress), ledgers);

console.log(
  '| kind | names | proven `removed` | else in a list of such names | neither |\n| --- | --- | --- | --- | --- |',
);
for (const kind of /** @type {const} */ (['withheld', 'shed'])) {
  const names = [...ledger.effects.keys()].filter((name) =>
    effectIn(ledger, name, buildKey(scan)).kinds.includes(kind),
  );
  const unproven = names.filter((name) => !scan.variables[name]?.evidence.includes('removed'));
  // Of a list's traced members, most must have this effect. Any other list may be about something else.
  const lists = scan.lists
    .map((list) => list.names.filter((name) => ledger.tried.has(name)))
    .filter((list) => list.length > 1 && list.filter((name) => names.includes(name)).length > list.length / 2);
  const others = unproven.filter((name) => !lists.some((list) => list.includes(name)));
  console.log(
    `| ${kind} | ${names.length} | ${names.length - unproven.length} | ${unproven.length - others.length} | ${others.length} |`,
  );
  progress.note(`${kind}, with neither: ${others.join(', ')}`);
}
