import { expect, it } from 'vitest';
import { provenIn } from '../extraction.js';

it.each([
  [
    'keys that are deleted if listed',
    'const D = new Set(["A_A"]), e = { ...process.env }; for (const k of Object.keys(e)) if (D.has(k.toUpperCase()) || k === "B_B") delete e[k]',
    { removed: 'A_A B_B' },
  ],
  [
    'keys that are skipped if listed',
    'const e = {}; for (const k in process.env) { if (["A_A"].includes(k)) continue; e[k] = process.env[k] }',
    { removed: 'A_A' },
  ],
  [
    'keys that stay if listed',
    'const e = { ...process.env }; for (const k in e) if (!["A_A"].includes(k)) delete e[k]',
    { read: 'A_A' },
  ],
  [
    'a filter of entries',
    'const D = ["A_A"]; Object.fromEntries(Object.entries(process.env).filter(([k]) => !D.includes(k)))',
    { removed: 'A_A' },
  ],
  [
    'keys that are copied in the other branch',
    'const D = new Set(["A_A"]), out = {}; for (const [k, v] of Object.entries(process.env)) if (D.has(k)) { log(k) } else out[k] = v',
    { removed: 'A_A' },
  ],
  [
    'keys that both branches keep, as no removal',
    'const out = {}; for (const [k, v] of Object.entries(process.env)) if (["A_A"].includes(k)) out[k] = "***"; else out[k] = v',
    { read: 'A_A' },
  ],
  [
    'cases of a switch',
    'const out = {}; for (const k in process.env) switch (k) { case "A_A": case "B_B": break; default: out[k] = process.env[k] }',
    { removed: 'A_A B_B' },
  ],
  [
    'a helper that takes the object and the list, call by call',
    'function omit(o, l) { const r = {}; for (const k in o) if (!l.includes(k)) r[k] = o[k]; return r } omit(process.env, ["A_A"]); omit({ size: 1 }, ["B_B"])',
    { removed: 'A_A' },
  ],
  [
    'a predicate',
    'const denied = (k) => ["A_A"].includes(k); for (const k in process.env) if (denied(k)) delete process.env[k]',
    { removed: 'A_A' },
  ],
])('follows %s', async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it.each([
  ['a loop that gives up', 'function f(out) { for (const k in process.env) { if (k === "A_A") return; out[k] = 1 } }'],
  ["another object's keys", 'for (const k of Object.keys(headers)) if (["A_A"].includes(k)) delete headers[k]'],
  ['a list of unknown names for a report', 'log(Object.keys(process.env).filter((k) => !["A_A"].includes(k)))'],
  [
    "a settings file's block on its way into the environment",
    'const safe = {}; for (const [k, v] of Object.entries(load().env)) if (!["A_A"].includes(k)) safe[k] = v; Object.assign(process.env, safe)',
  ],
])('leaves alone %s', async (_, source) => {
  expect(await provenIn(source)).toEqual({});
});
