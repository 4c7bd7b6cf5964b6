// Files that a released main stored must open whole in every later one. Add a folder for a new format; edit none.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { requireSound } from '../../src/classify/lint/index.js';
import { parseClassification } from '../../src/classify/load.js';
import { effectEver } from '../../src/ledger/effects.js';
import { parseLedger, renderLedger } from '../../src/ledger/format.js';
import { cli, scratch } from '../support/cli.js';
import { releasedRoot } from '../support/released.js';
import { scriptRelease, treeOf } from '../support/roots.js';

describe('format 1', () => {
  const sample = (file) => readFileSync(new URL(`samples/1/${file}`, import.meta.url), 'utf8');

  it('of a ledger reads, and is written back as it was', () => {
    const ledger = parseLedger(sample('ledger.json'));
    expect([...ledger.variables.get('GIT_EDITOR').builds]).toEqual(['2.0.0 linux-x64']);
    expect(renderLedger(ledger)).toBe(sample('ledger.json'));
  });

  it('of a classification reads with every key', () => {
    const { classification, problems } = parseClassification(
      new Map([['classification/claude/all.yaml', sample('classification.yaml')]]),
    );
    requireSound(classification, []);
    expect(problems).toEqual([]);
    expect(Object.fromEntries(classification.entries)).toMatchObject({
      CLAUDECODE: { class: 'identity', link: 'https://example.com/report' },
      CLAUDE_PROJECT_DIR: { class: 'host', beside: ['CLAUDECODE'] },
      ANTHROPIC_API_KEY: { provider: 'anthropic', readBy: ['opencode'] },
      GIT_EDITOR: { residue: true },
      ANTHROPIC_BASE_URL: { class: 'config' },
      CLAUDE_CODE_USE_BEDROCK: { acceptedWith: ['read', 'removed'] },
    });
    expect(classification).toMatchObject({
      families: [{ prefix: 'CLAUDE_CODE_SESSION_', matches: ['CLAUDE_CODE_SESSION_ID'] }],
      protections: [{ name: 'ANTHROPIC_BASE_URL', agents: ['claude', 'daemon'] }],
      package: { name: '@acme/rules', goModule: 'example.com/acme/rules' },
    });
    expect(classification.profiles.get('claude')).toMatchObject({
      foreignProviders: ['openai'],
      subscription: [{ unless: ['ANTHROPIC_BASE_URL'] }],
      clouds: [{ needs: ['AWS_SECRET_ACCESS_KEY'] }],
    });
  });

  it('of masks reaches a command', () => {
    const cwd = scratch({ 'masks.yaml': sample('masks.yaml') });
    const probe = [process.execPath, '-p', 'process.env.TZ + process.env.LEVEL'];
    expect(cli(['exec', '--config', 'masks.yaml', '--mask', 'base', '--', ...probe], { cwd }).stdout).toBe('UTC1.10\n');
  });
});

it('format 2 of a classification reads with every key that it adds', () => {
  const text = readFileSync(new URL('samples/2/classification.yaml', import.meta.url), 'utf8');
  const { classification, problems } = parseClassification(new Map([['classification/claude/all.yaml', text]]));
  requireSound(classification, []);
  expect(problems).toEqual([]);
  expect(Object.fromEntries(classification.entries)).toMatchObject({
    CLAUDE_HOSTED: { harm: 'read', values: ['1'], staysWith: ['CLAUDE_IN_CLOUD'] },
    CLAUDE_HELD: { class: 'restriction', harm: 'run' },
    CLAUDE_BARE: { modeSwitch: true },
    CLAUDE_IN_CLOUD: { defaults: ['0'] },
    GIT_CONFIG_GLOBAL: { residue: true, beside: ['CLAUDECODE'], values: ['/dev/null'] },
  });
  expect(classification).toMatchObject({
    sets: [{ lead: 'CLAUDE_HOSTED', names: ['CLAUDE_URL'], beside: ['CLAUDE_URL'], unless: ['CLAUDE_IN_CLOUD'] }],
    gitBlocks: [{ entries: ['core.hooksPath=', 'core.pager=cat'], beside: ['CLAUDECODE'], harm: 'reported' }],
  });
});

it('format 2 of a ledger reads, and is written back as it was', () => {
  const text = readFileSync(new URL('samples/2/ledger.json', import.meta.url), 'utf8');
  const ledger = parseLedger(text);
  expect([...ledger.constants.get('ONLY_WINDOWS')]).toEqual(['2.0.0 win32-x64']);
  expect([...ledger.tokens.keys()]).toEqual(['CLAUDE_IN_SCRIPT']);
  expect(renderLedger(ledger)).toBe(text);
});

it('format 3 of a ledger reads, and is written back as it was', () => {
  const text = readFileSync(new URL('samples/3/ledger.json', import.meta.url), 'utf8');
  const ledger = parseLedger(text);
  expect(effectEver(ledger, 'CLAUDE_HELD')).toEqual({
    kinds: ['shed', 'restricts'],
    shed: ['daemon'],
    restricts: ["the project's hooks"],
  });
  expect([ledger.tried.has('CLAUDE_QUIET'), ledger.switched.has('CLAUDE_QUIET')]).toEqual([true, false]);
  expect(ledger.builds[1].missedModes).toEqual({ teammate: 'it needs tmux' });
  expect(renderLedger(ledger)).toBe(text);
});

it('format 3 of a classification reads with every key that it adds', () => {
  const text = readFileSync(new URL('samples/3/classification.yaml', import.meta.url), 'utf8');
  const { classification, problems } = parseClassification(new Map([['classification/claude/all.yaml', text]]));
  requireSound(classification, []);
  expect([problems, classification.isOverlay]).toEqual([[], true]);
  expect(Object.fromEntries(classification.entries)).toMatchObject({
    CLAUDECODE: { class: 'identity' },
    CLAUDE_QUIET: { class: 'config', undeterminedWith: [] },
    CLAUDE_HERON: { undeterminedWith: ['read', 'withheld', 'identity'], link: 'https://example.com/report' },
  });
  expect(classification.families.flatMap(({ matches }) => matches)).toContain('CLAUDE_CODE_SESSION_VOLE');
  expect(classification.protections.filter(({ name }) => name === 'CLAUDE_CODE_USE_BEDROCK')).toMatchObject([
    { agents: [] },
  ]);
});

it('format 4 of a ledger reads, and is written back as it was', () => {
  const text = readFileSync(new URL('samples/4/ledger.json', import.meta.url), 'utf8');
  const ledger = parseLedger(text);
  expect(ledger.variables.get('CLAUDE_PROJECT_DIR').observed).toMatchObject({ differs: false, shapes: ['path'] });
  expect(renderLedger(ledger)).toBe(text);
});

it('format 4 of a classification reads with every key that it adds', () => {
  const text = readFileSync(new URL('samples/4/classification.yaml', import.meta.url), 'utf8');
  const { classification, problems } = parseClassification(new Map([['classification/package.yaml', text]]));
  expect(problems).toEqual([]);
  expect(classification.package).toMatchObject({
    license: 'LicenseRef-Acme OR Apache-2.0',
    licenseText: "Acme's staff may use this.\n\nSo may anybody else, under the Apache License.",
    holder: 'Acme, Inc.',
    repository: 'https://example.com/acme/rules',
  });
});

it('format 5 of a classification reads with every key that it adds', () => {
  const text = readFileSync(new URL('samples/5/classification.yaml', import.meta.url), 'utf8');
  const { classification, problems } = parseClassification(new Map([['classification/acme/harness.yaml', text]]));
  expect(problems).toEqual([]);
  expect(classification.profiles.get('acme')).toMatchObject({
    title: 'Acme Agent',
    launch: { commands: ['acme'], packages: ['@acme/agent'], folders: ['share/acme'], otherPrograms: ['rg'] },
    reads: ['ANTHROPIC_API_KEY'],
  });
});

describe('a root of the first release', () => {
  it.each([
    ['lint', '0 problems in 6 names'],
    ['explain CLAUDE_PID --json', '"class": "identity"'],
    ['exec --root . --print-static --agent codex', 'env -u CLAUDECODE -u CLAUDE_CODE_OAUTH_TOKEN -u CLAUDE_PID\n'],
  ])('serves %s as it is', (line, output) => {
    const cwd = releasedRoot();
    const before = treeOf(cwd);
    expect(cli(line.split(' '), { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining(output) });
    expect(treeOf(cwd)).toEqual(before);
  });

  it('is updated to the same rules for its names, as a minor release for the wider shapes of credentials', () => {
    const cwd = releasedRoot();
    const rules = () => JSON.parse(readFileSync(join(cwd, 'generated/rules.json'), 'utf8'));
    const before = rules();
    const release = scriptRelease('1.0.0', 'console.log(process.env.CLAUDE_EFFORT)');
    expect(cli(['update', release, '--no-observe'], { cwd }).status).toBe(0);
    // An agent that has come since loses what an unknown one did.
    const widened = (key, value) =>
      key === 'agents' && value.includes('unknown')
        ? rules().agents.filter((agent) => value.includes(agent) || !before.agents.includes(agent))
        : value;
    expect(rules()).toMatchObject({ version: '1.2.0', names: JSON.parse(JSON.stringify(before.names), widened) });
    expect(cli(['generate', '--check'], { cwd }).status).toBe(0);
  });
});
