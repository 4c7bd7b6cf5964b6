// A small classification with one of each kind of rule, and ledgers to go with it.
import { stringify } from 'yaml';
import { parseClassification } from '../../src/classify/load.js';
import { compileRoot, compileRules } from '../../src/classify/rules/compile.js';
import { planGeneration } from '../../src/emit/generate.js';
import { treeChanges } from '../../src/emit/tree.js';
import { record } from '../../src/ledger/record.js';
import { ledgerChanges } from '../../src/ledger/store.js';
import { rootAt } from '../../src/support/root.js';
import { writeTogether } from '../../src/support/write.js';
import { scratch } from './cli.js';

export const HOSTILE_NAME = `A"'\`*/{{x}}</script>\\\${y}|Z`;
export const HOSTILE_REASON = `${HOSTILE_NAME} \\u0041 """ \n# next\u2028line é 😀 [a](b) ends in \\`;

export function entry(name, kind, more = {}) {
  return { name, class: kind, reason: `Why ${name.toLowerCase()} is ${kind}.`, ...more };
}

function family(prefix, kind, nearMiss) {
  return { family: prefix, class: kind, reason: `All of ${prefix}.`, matches: [`${prefix}ID`], nearMisses: [nearMiss] };
}

/** The files of classification/, as data that a test may edit. */
export function smallFiles() {
  return {
    'claude/all': {
      entries: [
        entry('CLAUDECODE', 'identity'),
        entry('CLAUDE_PORT', 'host'),
        entry('CLAUDE_FILE', 'identity', { beside: ['CLAUDECODE'] }),
        entry('CLAUDE_LOGIN_TOKEN', 'login'),
        family('CLAUDE_RUN_', 'identity', 'CLAUDE_RUNNER'),
        entry('CLAUDE_RUN_QUIETLY', 'config'),
        entry('CLAUDE_RUN_FAILED', 'not-a-variable'),
        entry('CLAUDE_RUN_BAD_TOKEN', 'not-a-variable'),
        entry(HOSTILE_NAME, 'identity', { reason: HOSTILE_REASON, link: 'https://example.com/a_(b)|c' }),
      ],
      settings: ['CLAUDE_MODEL', 'CLAUDE_USE_CLOUD', 'CLAUDE_MAX_TOKEN', 'ANTHROPIC_BASE_URL'],
      profile: {
        markers: ['CLAUDECODE'],
        foreignProviders: ['openai'],
        subscription: [{ keys: ['ANTHROPIC_API_KEY'], unless: ['ANTHROPIC_BASE_URL'] }],
        clouds: [{ switches: ['CLAUDE_USE_CLOUD'], needs: ['CLOUD_KEY', 'CLOUD_MODEL_KEY'] }],
      },
    },
    'codex/all': {
      entries: [entry('CODEX_THREAD', 'identity'), entry('CODEX_API_KEY', 'login')],
      profile: {
        markers: ['CODEX_THREAD'],
        foreignProviders: ['anthropic'],
        subscription: [{ keys: ['CODEX_API_KEY', 'OPENAI_API_KEY'] }],
      },
    },
    'cursor/all': { entries: [entry('CURSOR_API_KEY', 'login')] },
    'shared/all': {
      entries: [
        entry('ANTHROPIC_API_KEY', 'provider-key', { provider: 'anthropic', readBy: ['claude', 'codex', 'opencode'] }),
        entry('OPENAI_API_KEY', 'provider-key', { provider: 'openai', readBy: ['codex'] }),
        entry('CLOUD_MODEL_KEY', 'provider-key', { provider: 'cloud' }),
        entry('CLOUD_KEY', 'secret'),
        entry('FORGE_KEY', 'secret'),
        entry('TERM', 'config', { residue: true }),
        entry('LANG', 'config'),
        entry('BAD_TOKEN', 'not-a-variable'),
      ],
      settings: ['PATH', 'term', '__proto__'],
    },
    protected: { protected: [{ names: ['CLAUDE_USE_CLOUD', 'HTTPS_PROXY'], agents: ['claude'], reason: 'Routing.' }] },
    package: { package: { name: '@team/agent-rules', goModule: 'example.com/team/rules' } },
  };
}

/** The same, with each kind of rule that looks beyond one name. */
export function filesWithSets() {
  const sets = {
    format: 2,
    entries: [
      entry('CLAUDE_HOSTED', 'host', { staysWith: ['CLAUDE_IN_CLOUD'] }),
      entry('CLAUDE_IN_CLOUD', 'config', { defaults: ['0'] }),
      entry('CLAUDE_HELD', 'restriction'),
      entry('CLAUDE_BARE', 'config', { modeSwitch: true }),
    ],
    settings: ['CLAUDE_MACHINE'],
    sets: [
      {
        lead: 'CLAUDE_HOSTED',
        names: ['ANTHROPIC_BASE_URL', 'CLAUDE_USE_CLOUD'],
        unless: ['CLAUDE_MACHINE'],
        reason: 'The route.',
      },
      {
        lead: 'CLAUDE_HOSTED',
        names: ['CLOUD_KEY'],
        beside: ['CLAUDE_USE_CLOUD'],
        unless: ['CLAUDE_MACHINE'],
        reason: HOSTILE_REASON,
      },
      { lead: 'CLAUDE_BARE', names: ['CLAUDE_MODEL'], reason: 'The mode sets it.' },
    ],
    gitConfig: [
      { entries: ['core.hooksPath=', 'core.pager=cat'], beside: ['CODEX_THREAD'], reason: 'No hooks.' },
      { entries: [`alias.x=${HOSTILE_NAME} $(exit 9)`], beside: ['CLAUDECODE'], reason: 'An alias.' },
    ],
  };
  return { ...smallFiles(), 'claude/sets': sets };
}

export function textsOf(files) {
  return Object.fromEntries(
    Object.entries(files).map(([file, content]) => [
      `classification/${file}.yaml`,
      stringify({ format: 1, ...content }),
    ]),
  );
}

export function classificationOf(files = smallFiles()) {
  const { classification, problems } = parseClassification(new Map(Object.entries(textsOf(files))));
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return classification;
}

export function buildOf(harness, version, names, constants = {}) {
  const id = { schema: 1, harness, version, platform: 'linux-x64', sha256: '0'.repeat(64) };
  const variables = Object.fromEntries(names.map((name) => [name, { evidence: ['read'] }]));
  const planted = Object.entries(constants).map(([name, value]) => [
    name,
    { children: ['tool'], modes: ['print'], varies: false, holds: [], constants: { tool: [value] } },
  ]);
  return {
    scan: { ...id, method: 'source', variables, prefixes: [], constants: [], plantings: [], lists: [], gaps: [] },
    observation: { ...id, modes: ['print'], missedModes: {}, planted: Object.fromEntries(planted), withheldFrom: {} },
  };
}

export function smallLedgers() {
  const old = ['CLAUDE_MODEL', 'CLAUDE_LOGIN_TOKEN', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'PATH', 'CLAUDE_FILE'];
  return record(
    [],
    [
      buildOf('claude', '1.9.0', old),
      buildOf('claude', '1.10.0', [...old, 'CLAUDE_USE_CLOUD', 'CLOUD_KEY', 'HTTPS_PROXY', 'CLAUDE_RUN_NEW']),
      buildOf('codex', '0.5.0', ['CODEX_API_KEY', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY'], { TERM: 'dumb', LANG: 'C' }),
    ],
  );
}

export function smallTable(files = smallFiles()) {
  return compileRules(classificationOf(files), smallLedgers());
}

/** A root on disk, not yet generated. */
export function smallRoot(files = smallFiles()) {
  const root = rootAt(scratch(textsOf(files)));
  writeTogether(ledgerChanges(root, smallLedgers()));
  return root;
}

/** Generates into a root from data, whatever its own files say. */
export function generateInto(root, files = smallFiles(), ledgers = smallLedgers()) {
  const plan = planGeneration(root, compileRoot(classificationOf(files), ledgers));
  writeTogether(treeChanges(root.generated, plan));
  return plan;
}
