// Small made-up scans, classifications and roots.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { stringify } from 'yaml';
import { parseClassification } from '../../src/classify/load.js';
import { compileRoot } from '../../src/classify/rules/compile.js';
import { renderLedger } from '../../src/ledger/format.js';
import { record } from '../../src/ledger/record.js';
import { EFFECT_KINDS, effectOf } from '../../src/trace/effects.js';
import { PROJECT, scratch } from './cli.js';

function idOf(version, { harness = 'claude', platform = 'linux-x64' }) {
  return {
    schema: 1,
    harness,
    version,
    platform,
    sha256: createHash('sha256')
      .update(harness + version + platform)
      .digest('hex'),
  };
}

/** `scanned('1.0.0', { NAME: 'read planted' })` */
export function scanned(
  version,
  variables,
  { plantings = [], lists = [], constants = [], tokens = [], method = 'source', ...id } = {},
) {
  const entries = Object.entries(variables).map(([name, evidence]) => [
    name,
    { evidence: String(evidence).split(' ') },
  ]);
  const groups = (all) => all.map((names) => ({ names }));
  const facts = {
    method,
    variables: Object.fromEntries(entries),
    prefixes: [],
    plantings: groups(plantings),
    lists: groups(lists),
    constants,
    gaps:
      tokens.length > 0
        ? [{ kind: 'undelimited-token', detail: 'They stand in longer text.', count: tokens.length, items: tokens }]
        : [],
  };
  return { scan: { ...idOf(version, id), ...facts } };
}

/** `observed('1.0.0', { NAME: 'its constant', OTHER: null })`: null varies, and holds the session's id. */
export function observed(version, values, id = {}) {
  const planted = Object.entries(values).map(([name, value]) => [
    name,
    {
      children: ['tool'],
      modes: ['print'],
      varies: value === null,
      differs: value === null,
      shapes: [value === null ? 'uuid' : 'text'],
      holds: value === null ? ['session-id'] : [],
      constants: value === null ? {} : { tool: [value] },
    },
  ]);
  const facts = {
    modes: ['print'],
    missedModes: {},
    children: ['tool'],
    planted: Object.fromEntries(planted),
    withheld: [],
    withheldFrom: {},
  };
  return { observation: { ...idOf(version, id), ...facts } };
}

const DETAILS = { shed: 'daemon', sent: 'the body', stored: '/tmp', stops: 'with the value 1, it exited with 1' };
const SWITCH_DETAILS = { changes: 'offers Wand', restricts: "the project's hooks" };

/** `traced('1.0.0', { NAME: 'withheld shed', PLAIN: '' })` */
export function traced(version, kindsByName, { switched = Object.keys(kindsByName), ...id } = {}) {
  const effects = Object.entries(kindsByName)
    .filter(([, kinds]) => kinds)
    .map(([name, kinds]) => [
      name,
      effectOf(
        String(kinds)
          .split(' ')
          .map((kind) => ({ kind, detail: DETAILS[kind] ?? SWITCH_DETAILS[kind] ?? 'tool' })),
      ),
    ]);
  const facts = {
    tried: Object.keys(kindsByName),
    switched,
    runs: 1,
    measured: [...EFFECT_KINDS],
    allowed: [],
    gaps: {},
  };
  return {
    trace: { ...idOf(version, id), ...facts, effects: Object.fromEntries(effects), withAnyName: { kinds: [] } },
  };
}

export const yaml = (sections) => stringify({ format: 1, ...sections });

export const marker = (name) => ({ name, class: 'identity', reason: `${name.toLowerCase()} names a session.` });

export const FAMILY = {
  family: 'CLAUDE_CODE_SESSION_',
  class: 'identity',
  reason: 'Names a session.',
  matches: ['CLAUDE_CODE_SESSION_ID'],
  nearMisses: ['CLAUDE_CODE_SESSIONEND_MS'],
};

export const FILE = 'classification/claude/all.yaml';

export function compiledFor(sections, results) {
  const { classification, problems } = parseClassification(new Map([[FILE, yaml(sections)]]));
  if (problems.length > 0) throw new Error(problems[0].message);
  return compileRoot(classification, record([], results));
}

export function rootWith(files, results = []) {
  const ledgers = record([], results).map((ledger) => [`extracted/${ledger.harness}.json`, renderLedger(ledger)]);
  return scratch({ 'extracted/.keep': '', ...files, ...Object.fromEntries(ledgers) });
}

export function copyOfRoot() {
  const folder = scratch();
  for (const part of ['classification', 'extracted', 'generated'])
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  return folder;
}

/** A package of Claude Code that is one script. */
export function scriptRelease(version, source) {
  const manifest = { name: '@anthropic-ai/claude-code', version, bin: { claude: 'cli.js' } };
  return scratch({ 'package.json': JSON.stringify(manifest), 'cli.js': source });
}

/** Every file under a folder, to show that nothing changed. */
export function treeOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  const keyOf = (path) => path.slice(folder.length + 1).replaceAll(sep, '/');
  return Object.fromEntries(paths.map((path) => [keyOf(path), readFileSync(path, 'latin1')]));
}
