// node scripts/profile-source.mjs TARGET: where the time of a scan with source goes, as shares of a bare parse.
import { fileURLToPath } from 'node:url';
import { GapLog } from '../dist/scan/javascript/gaps.js';
import { link } from '../dist/scan/javascript/link/index.js';
import { readModule } from '../dist/scan/javascript/read-module.js';
import { readModules } from '../dist/scan/javascript/read-modules.js';
import { sourcesIn } from '../dist/scan/sources.js';
import { SILENT } from '../dist/support/progress.js';
import { openBuild } from '../dist/targets/open.js';
import { measure } from './bench/measure.mjs';

const BARE_PARSE = fileURLToPath(new URL('bench/bare-parse.mjs', import.meta.url));

const [target, ...others] = process.argv.slice(2);
if (target === undefined || others.length > 0) {
  console.error('name one build with source, such as claude@2.1.261');
  process.exit(2);
}
const build = await openBuild(target, { progress: SILENT });
const { modules } = await sourcesIn(build);
const { bare } = measure({ bare: { argv: [process.execPath, BARE_PARSE, build.entry] } }, 1);

/**
 * @param {string} step
 * @param {() => unknown} work
 */
async function report(step, work) {
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpuAtStart);
  const shares = [performance.now() - start, (user + system) / 1000].map((ms) => (ms / bare.ms).toFixed(2));
  console.log(`| ${step} | ${shares.join(' | ')} |`);
}

console.log(`A bare parse takes ${(bare.ms / 1000).toFixed(1)} s.\n\n| step | time | CPU time |\n| --- | --- | --- |`);
const readings = new Map();
await report('parse and walk, in two threads', () =>
  readModules(modules, (module, reading) => readings.set(module, reading)),
);
await report('link', () => {
  const gaps = new GapLog();
  const read = modules.filter((module) => typeof readings.get(module) !== 'string');
  link(new Map(read.map((module) => [module, readings.get(module)])), gaps);
  gaps.gaps();
});
readings.clear();

// The first pass has V8 compile the code, so the second shows the work alone.
const readAll = () => {
  for (const module of modules.toSorted((a, b) => a.bytes.length - b.bytes.length)) readModule(module);
};
readAll();
await report('parse and walk again, in one thread that has compiled its code', readAll);
