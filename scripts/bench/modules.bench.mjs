// Whether reading source grows linearly: a made-up bundle against one with ten times the modules.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure } from './measure.mjs';

const MODULES = 200;
const FACTOR = 10;
/** With these, a module has about 15 KB, as real ones do. */
const FILLERS = 80;

/** Reads a folder, and fails unless each module's names are found: a reader that did nothing would scale well too. */
const READ = `
  import { readdirSync, readFileSync } from 'node:fs';
  import { extractFromJavaScript } from ${JSON.stringify(new URL('../../dist/scan/javascript/index.js', import.meta.url))};
  const folder = process.argv[1];
  const modules = readdirSync(folder).map((name) => ({ name, bytes: readFileSync(folder + '/' + name), encoding: 'utf8' }));
  const { proven } = await extractFromJavaScript(modules, { note() {}, status() {} });
  process.exitCode = Object.values(proven).every((names) => names.length === modules.length - 1) ? 0 : 1;`;

const SHARED = `export const vars = process.env, get = (k) => vars[k];
  export function without(names) { const e = { ...vars }; for (const k of names) delete e[k]; return e }`;

/** @param {number} index */
function moduleText(index) {
  /** @param {number} n */
  const filler = (n) =>
    `function f${n}(e,t){let r={...e,size:t.length,KIND_${n}:"plain"};for(let o of t)if(o.id!==r[o.key])r[o.key]=f${n >> 1}(o,[e.name,"x"]);return r.size>${n}?r:t.map((o)=>o.value+"_"+e.name).join(", ")}`;
  return [
    `import{get as a,without as b}from"./shared.js";import{f0 as c}from"./${index >> 1}.js";export{f0};`,
    `spawn("sh",[a("READ_${index}"),c({},[])],{env:{...b(["REMOVED_${index}"]),PLANTED_${index}:"1"}});`,
    ...Array.from({ length: FILLERS }, (_, n) => filler(n)),
  ].join('');
}

/**
 * @param {string} root
 * @param {number} count
 */
function bundle(root, count) {
  const folder = join(root, String(count));
  mkdirSync(folder);
  writeFileSync(join(folder, 'shared.js'), SHARED);
  for (let index = 0; index < count; index++) writeFileSync(join(folder, `${index}.js`), moduleText(index));
  return { argv: [process.execPath, '--input-type=module', '-e', READ, folder] };
}

/** @returns {import('./measure.mjs').Row[]} */
export default function benchmark() {
  const root = mkdtempSync(join(tmpdir(), 'harness-env-bench-'));
  try {
    const { small, large } = measure({ small: bundle(root, MODULES), large: bundle(root, FACTOR * MODULES) }, 3);
    /** @type {(what: string, unit: 'ms' | 'mb') => import('./measure.mjs').Row} */
    const row = (what, unit) => ({
      what: `${what} for ${FACTOR * MODULES} made-up modules, against ${MODULES}`,
      measured: `${(large[unit] / small[unit]).toFixed(1)} × (${Math.round(large[unit])} against ${Math.round(small[unit])} ${unit === 'mb' ? 'MB' : unit})`,
      target: `${FACTOR} ×`,
      met: large[unit] <= FACTOR * small[unit],
    });
    return [row('Time', 'ms'), row('Peak memory', 'mb')];
  } finally {
    rmSync(root, { recursive: true });
  }
}
