// node scripts/measure-suggestions.mjs [ROOT]: how often a suggested class is the one that the classification gives.
// Each name is ranked as if it were undecided, on the evidence in ROOT's ledgers. It runs nothing and fetches nothing.
import { loadClassification } from '../dist/classify/load.js';
import { decisionOn, isMarkerClass, isPassingClass } from '../dist/classify/lookup.js';
import { rankerFor } from '../dist/classify/review/rank.js';
import { loadLedgers } from '../dist/ledger/store.js';
import { rootAt, SHIPPED_ROOT } from '../dist/support/root.js';
import { share } from './ranking-figures.mjs';

const classification = loadClassification(SHIPPED_ROOT);
const ranked = loadLedgers(process.argv[2] ? rootAt(process.argv[2]) : SHIPPED_ROOT).flatMap((ledger) => {
  // A suggestion rests on the name's own evidence, so one ranker serves all names.
  const rank = rankerFor(ledger, classification, new Set(ledger.variables.keys()));
  return [...ledger.variables.keys()].flatMap((name) => {
    const decided = decisionOn(classification, name)?.class;
    const { suggested, grounds = '' } = rank(name);
    return decided && suggested ? { name, decided, suggested, grounds } : [];
  });
});
const suggestions = [...new Map(ranked.map((one) => [one.name, one])).values()];

console.log('| suggested | on the grounds that | same class | dropped or passed alike |\n| --- | --- | --- | --- |');
/** @type {(one: (typeof suggestions)[number]) => string} */
const rowOf = ({ suggested, grounds }) => `${suggested} | ${/family|a run|overwritten|restricts/.exec(grounds)}`;
for (const row of [...new Set(suggestions.map(rowOf)), 'any | any']) {
  const some = suggestions.filter((one) => row === 'any | any' || rowOf(one) === row);
  const same = some.filter(({ decided, suggested }) => decided === suggested);
  const alike = some.filter(
    (one) => same.includes(one) || [isMarkerClass, isPassingClass].some((is) => is(one.decided) && is(one.suggested)),
  );
  console.log(`| ${row} | ${share(same, some)} | ${share(alike, some)} |`);
}
for (const { name, decided, suggested } of suggestions) {
  if (decided !== suggested) console.error(`${name}: ${suggested} is suggested, and it is ${decided}`);
}
