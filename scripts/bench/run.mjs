// npm run bench [-- NAME…]: runs each NAME.bench.mjs here, and prints one Markdown table.
// A benchmark's default export gives its rows.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const SUFFIX = '.bench.mjs';
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`no benchmark is called ${unknown}; there are ${known.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| what | measured | target | met |\n| --- | --- | --- | --- |');
for (const name of asked.length > 0 ? asked : known) {
  /** @type {{ default: () => import('./measure.mjs').Row[] | Promise<import('./measure.mjs').Row[]> }} */
  const { default: benchmark } = await import(`./${name}${SUFFIX}`);
  for (const { what, measured, target, met } of await benchmark()) {
    console.log(`| ${what} | ${measured} | ${target} | ${met ? 'yes' : '**no**'} |`);
  }
}
