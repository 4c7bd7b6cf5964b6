// The generated npm package: sanitizing against a plain filter, loading in a fresh process, and its share of a bundle.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { MUST_DROP, MUST_SURVIVE } from '../../generated/typescript/fixtures.mjs';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import { median } from './measure.mjs';

const PACKAGE = new URL('../../generated/typescript/', import.meta.url);
const MARKERS = new Set(MUST_DROP.daemon.slice(0, 11));
const ROUNDS = 21;
const NAMES_PER_ROUND = 50_000;

/** @typedef {(env: Record<string, string>) => unknown} Filter */

/**
 * The markers, some settings, and for the rest names that no rule knows, which are the slowest to judge.
 * @param {number} size
 */
function environmentOf(size) {
  const known = [...MARKERS, ...MUST_SURVIVE.claude.slice(0, 9)];
  const names = Array.from({ length: size }, (_, index) => known[index] ?? `SOME_PROGRAM_SETTING_${index}`);
  return Object.fromEntries(names.map((name) => [name, `value of ${name}`]));
}

/** @param {Record<string, string>} env */
function plainFilter(env) {
  /** @type {Record<string, string | undefined>} */
  const clean = {};
  for (const name of Object.keys(env)) if (!MARKERS.has(name)) clean[name] = env[name];
  return clean;
}

/**
 * The median nanoseconds of CPU time per variable of each function, which take turns.
 * @param {number} size
 * @param {Filter[]} functions
 */
function timePerName(size, functions) {
  const env = environmentOf(size);
  /** @param {Filter} sanitize */
  const once = (sanitize) => {
    const start = process.cpuUsage();
    for (let done = 0; done < NAMES_PER_ROUND; done += size) sanitize(env);
    const { user, system } = process.cpuUsage(start);
    return ((user + system) * 1000) / NAMES_PER_ROUND;
  };
  const rounds = Array.from({ length: ROUNDS }, () => functions.map(once));
  return functions.map((_, column) => median(rounds.map((round) => round[column] ?? 0)));
}

/**
 * From a script file, since `node -e` would also count the start of the module loader.
 * @param {string} extension
 * @param {string} load
 */
function loadTimes(extension, load) {
  const folder = mkdtempSync(join(tmpdir(), 'harness-env-bench-'));
  const script = join(folder, `load.${extension}`);
  writeFileSync(
    script,
    `const start = performance.now();
    const { sanitizeEnv } = ${load};
    const loaded = performance.now();
    sanitizeEnv({ A: '1' });
    const called = performance.now();
    console.log(JSON.stringify([loaded - start, called - loaded]));`,
  );
  const runs = Array.from({ length: 15 }, () =>
    JSON.parse(execFileSync(process.execPath, [script], { env: {}, encoding: 'utf8' })),
  );
  rmSync(folder, { recursive: true });
  return [0, 1].map((column) => median(runs.map((run) => run[column])));
}

/**
 * @param {string} how
 * @param {number[]} times
 */
function loadRow(how, [load = 0, firstCall = 0]) {
  const measured = `${load.toFixed(1)} ms (then ${firstCall.toFixed(1)} ms for the first call)`;
  return { what: `loading the package by ${how}`, measured, target: 'under 5 ms', met: load < 5 };
}

/**
 * @param {string} what
 * @param {number} ours
 * @param {number} plain
 */
function ratioRow(what, ours, plain) {
  const measured = `${(ours / plain).toFixed(2)} × a plain filter (${ours.toFixed(0)} ns a variable)`;
  return { what, measured, target: 'at most 2 ×', met: ours <= 2 * plain };
}

/** @param {string} names */
function bundledKilobytes(names) {
  const stdin = { contents: `export { ${names} } from './index.mjs';`, resolveDir: fileURLToPath(PACKAGE) };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  return (outputFiles[0]?.contents.length ?? 0) / 1000;
}

function bundleRow() {
  const core = bundledKilobytes('sanitizeEnv, detectAgent');
  const measured = `${core.toFixed(0)} kB (${bundledKilobytes('sanitizeEnv, explainEnv').toFixed(0)} kB with the reasons)`;
  return {
    what: '`sanitizeEnv` and `detectAgent`, minified by esbuild',
    measured,
    target: 'at most 60 kB',
    met: core <= 60,
  };
}

/** @returns {import('./measure.mjs').Row[]} */
export default function benchmark() {
  /** @type {(options: import('../../generated/typescript/index.mjs').Options) => Filter} */
  const withOptions = (options) => (env) => sanitizeEnv(env, { agent: 'claude', ...options });
  const contenders = [plainFilter, withOptions({}), withOptions({ policies: ['strict', 'subscription', 'residue'] })];
  // The baseline is linear, so a ratio that holds at each size shows linear growth.
  const sanitizing = [100, 1000, 10_000].flatMap((size) => {
    const [plain = 0, byDefault = 0, withPolicies = 0] = timePerName(size, contenders);
    const what = `\`sanitizeEnv\`, ${size.toLocaleString('en')} variables`;
    return [
      ratioRow(what, byDefault, plain),
      ...(size === 100 ? [ratioRow(`${what}, every policy`, withPolicies, plain)] : []),
    ];
  });
  const [esm, cjs] = [new URL('index.mjs', PACKAGE), fileURLToPath(new URL('index.cjs', PACKAGE))];
  return [
    ...sanitizing,
    loadRow('`import`', loadTimes('mjs', `await import(${JSON.stringify(esm)})`)),
    loadRow('`require`', loadTimes('cjs', `require(${JSON.stringify(cjs)})`)),
    bundleRow(),
  ];
}
