// The generated npm package: sanitizing against a plain filter, loading in a fresh process, and its share of a bundle.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import { desktopEnvironment, MARKERS, madeUpEnvironment } from './environments.mjs';
import { median } from './measure.mjs';

const PACKAGE = new URL('../../generated/typescript/', import.meta.url);
/** @type {import('../../generated/typescript/index.mjs').Policy[]} */
const EVERY_POLICY = ['strict', 'subscription', 'residue'];
const ROUNDS = 21;
const NAMES_PER_ROUND = 50_000;

/** @typedef {(env: Record<string, string>) => unknown} Filter */

/** @param {Record<string, string>} env */
function plainFilter(env) {
  /** @type {Record<string, string | undefined>} */
  const clean = {};
  for (const name of Object.keys(env)) if (!MARKERS.has(name)) clean[name] = env[name];
  return clean;
}

/**
 * The median nanoseconds of CPU time per variable of each function, which take turns.
 * @param {Record<string, string>[]} environments Of one size. Each call gets the next.
 * @param {Filter[]} functions
 */
function timePerName(environments, functions) {
  const size = Object.keys(environments[0] ?? {}).length;
  /** @param {Filter} sanitize */
  const once = (sanitize) => {
    const start = process.cpuUsage();
    for (let done = 0; done < NAMES_PER_ROUND; done += size * environments.length) environments.forEach(sanitize);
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
    `const env = ${JSON.stringify(desktopEnvironment(0))};
    const start = performance.now();
    const { sanitizeEnv } = ${load};
    const loaded = performance.now();
    sanitizeEnv({ A: '1' });
    const called = performance.now();
    sanitizeEnv(env, ${JSON.stringify({ agent: 'claude', policies: EVERY_POLICY })});
    console.log(JSON.stringify([loaded - start, called - loaded, performance.now() - called]));`,
  );
  const runs = Array.from({ length: 15 }, () =>
    JSON.parse(execFileSync(process.execPath, [script], { env: {}, encoding: 'utf8' })),
  );
  rmSync(folder, { recursive: true });
  return [0, 1, 2].map((column) => median(runs.map((run) => run[column])));
}

/**
 * @param {string} how
 * @param {number[]} times
 */
function loadRow(how, [load = 0, firstCall = 0, firstStrict = 0]) {
  const calls = `${firstCall.toFixed(1)} ms for the first call, ${firstStrict.toFixed(1)} ms for 100 new names under every policy`;
  const measured = `${load.toFixed(1)} ms (then ${calls})`;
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
  const measured = `${core.toFixed(1)} kB (${bundledKilobytes('sanitizeEnv, explainEnv').toFixed(0)} kB with the reasons)`;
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
  const contenders = [plainFilter, withOptions({}), withOptions({ policies: EVERY_POLICY })];
  // The baseline is linear, so a ratio that holds at each size shows linear growth.
  const sanitizing = [100, 1000, 10_000].flatMap((size) => {
    const [plain = 0, byDefault = 0, withPolicies = 0] = timePerName([madeUpEnvironment(size)], contenders);
    const what = `\`sanitizeEnv\`, ${size.toLocaleString('en')} variables`;
    return [
      ratioRow(what, byDefault, plain),
      ...(size === 100 ? [ratioRow(`${what}, every policy`, withPolicies, plain)] : []),
    ];
  });
  const desktops = Array.from({ length: 10 }, (_, index) => desktopEnvironment(index));
  const [plain = 0, , withPolicies = 0] = timePerName(desktops, contenders);
  const [esm, cjs] = [new URL('index.mjs', PACKAGE), fileURLToPath(new URL('index.cjs', PACKAGE))];
  return [
    ...sanitizing,
    ratioRow('`sanitizeEnv`, ten lifelike environments in turn, every policy', withPolicies, plain),
    loadRow('`import`', loadTimes('mjs', `await import(${JSON.stringify(esm)})`)),
    loadRow('`require`', loadTimes('cjs', `require(${JSON.stringify(cjs)})`)),
    bundleRow(),
  ];
}
