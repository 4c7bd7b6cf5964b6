import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { portableWord } from '../../src/runtime/shell-words.js';
import { cli, scratch } from '../support/cli.js';
import { FILE, marker, rootWith, scriptRelease, treeOf, yaml } from '../support/roots.js';

const sourceWith = (planted, read) =>
  `require('child_process').spawn('sh', [], { env: { ...process.env, CLAUDECODE: '1', ${planted} } });
   console.log(process.env.CLAUDE_CODE_COLOUR, ${read});`;
const first = scriptRelease('1.0.0', sourceWith('', ''));
const second = scriptRelease('1.1.0', sourceWith('CLAUDE_CODE_OTTER: id', 'process.env.CLAUDE_CODE_MAX_STOATS'));
const KNOWN = yaml({ entries: [marker('CLAUDECODE')], settings: ['CLAUDE_CODE_COLOUR'] });
const versionIn = (root) => JSON.parse(readFileSync(join(root, 'generated/rules.json'), 'utf8')).version;

function settledRoot() {
  const root = rootWith({ [FILE]: KNOWN });
  expect(cli(['update', first, '--no-observe'], { cwd: root }).status).toBe(0);
  return root;
}

describe('an upgrade', () => {
  it('stops for a person, is settled by classify, and moves the version once', () => {
    const root = settledRoot();
    const run = (...args) => cli(args, { cwd: root });
    const generated = treeOf(join(root, 'generated'));

    const stopped = run('update', second, '--no-observe', '--json');
    expect(stopped.status).toBe(1);
    expect(JSON.parse(stopped.stdout)).toMatchObject({
      schema: 1,
      status: { state: 'failure' },
      findings: [
        { name: 'CLAUDE_CODE_OTTER', risk: 'high' },
        { name: 'CLAUDE_CODE_MAX_STOATS', risk: 'low' },
      ],
      written: ['extracted/claude.json'],
    });
    expect(treeOf(join(root, 'generated'))).toEqual(generated);

    run('classify', 'CLAUDE_CODE_OTTER', '--as', 'identity', '--reason', 'Names the run.');
    expect(JSON.parse(run('diff', second, '--json').stdout).status.state).toBe('pending');
    run('classify', '--accept-low');
    expect(run('update', second, '--no-observe')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('from 1.0.0 to 1.1.0'),
    });
    expect(run('update', first, second, '--no-observe').stdout).toContain('No file changed.');

    run('classify', 'CLAUDE_CODE_OTTER', '--as', 'identity', '--reason', 'Names the run, in other words.');
    run('generate');
    expect([versionIn(root), run('lint').status]).toEqual(['1.1.1', 0]);
  });

  it('names the previous release, and shows each decision with its reason', () => {
    const cwd = settledRoot();
    const report = () => cli(['update', second, '--no-observe', '--format', 'markdown'], { cwd }).stdout;
    expect(report()).toContain('Since 1.0.0: 2 new names.');
    cli(['classify', 'CLAUDE_CODE_OTTER', '--as', 'not-a-variable', '--reason', 'A field.'], { cwd });
    expect(report()).toContain('| CLAUDE_CODE_OTTER | not-a-variable | A field. |');
    cli(['classify', 'CLAUDE_CODE_MAX_STOATS', 'CLAUDE_CODE_COLOUR', '--as', 'config', '--reason', 'A limit.'], {
      cwd,
    });
    expect(report()).toMatch(
      /3 decisions since rules 1\.0\.0[\s\S]*COLOUR \| config \| A limit[\s\S]*STOATS \| config \| A limit/,
    );
    expect(report()).not.toContain('decisions since');
  });

  it('says at the top how many names were left undetermined', () => {
    const cwd = settledRoot();
    const report = () => cli(['update', second, '--no-observe', '--format', 'markdown'], { cwd }).stdout;
    report();
    cli(['classify', '--undetermined', '--rest'], { cwd });
    cli(['classify', '--accept-low'], { cwd });
    expect(report()).toMatch(
      /^\*\*Nothing needs a decision\.\*\* 1 name is left undetermined[\s\S]*OTTER \| undetermined[\s\S]*STOATS \| config \(accepted/,
    );
  });

  it('with nothing new is a few lines and no version, until something is', () => {
    const cwd = settledRoot();
    const generated = treeOf(join(cwd, 'generated'));
    const same = scriptRelease('1.0.1', sourceWith('', 'process.env[unknown]'));
    const { stdout } = cli(['update', same, '--no-observe', '--report', 'a.md'], { cwd });
    for (const report of [stdout, readFileSync(join(cwd, 'a.md'), 'utf8')]) {
      expect(report).toMatch(/Since 1\.0\.0: no new name[\s\S]*1 kind of gap/);
      expect(report.split('\n').length).toBeLessThan(12);
    }
    expect([treeOf(join(cwd, 'generated')), cli(['generate', '--check'], { cwd }).status]).toEqual([generated, 0]);

    cli(['classify', 'CLAUDECODE', '--as', 'identity', '--reason', 'Other words.'], { cwd });
    cli(['generate'], { cwd });
    const rules = JSON.parse(readFileSync(join(cwd, 'generated/rules.json'), 'utf8'));
    expect([rules.version, rules.releases, cli(['generate', '--check'], { cwd }).status]).toEqual([
      '1.0.1',
      { claude: '1.0.1' },
      0,
    ]);
  });

  it('changes nothing in a dry run, and advises a real one', () => {
    const cwd = settledRoot();
    const before = treeOf(cwd);
    const { status, stdout } = cli(['update', second, '--no-observe', '--dry-run', '--json'], { cwd });
    const { written, next } = JSON.parse(stdout);
    expect([status, written, next.at(-1)]).toEqual([
      1,
      undefined,
      `harness-env update ${portableWord(second)} --no-observe`,
    ]);
    expect(treeOf(cwd)).toEqual(before);
  });

  it('is only looked at by diff', () => {
    const root = settledRoot();
    const before = treeOf(root);
    const { status, stdout } = cli(['diff', second], { cwd: root });
    expect([status, stdout.split('\n')[0]]).toEqual([1, '2 names need a decision, 1 of high risk.']);
    expect(stdout).not.toContain('\x1b');
    expect(treeOf(root)).toEqual(before);
  });

  it('goes on without a sandbox and says so, unless an observation is required', () => {
    const root = rootWith({ [FILE]: KNOWN });
    const options = { cwd: root, env: { PATH: scratch() } };
    const before = treeOf(root);
    expect(cli(['update', first, '--require-observe'], options).status).toBe(2);
    expect(treeOf(root)).toEqual(before);
    expect(cli(['update', first], options)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Not observed in this run'),
    });
  });

  it('writes nothing when one of its targets is bad', () => {
    const root = settledRoot();
    const before = treeOf(root);
    const { status, stderr } = cli(['update', second, join(root, 'missing'), '--no-observe'], { cwd: root });
    expect([status, stderr.trimEnd().split('\n').length]).toEqual([2, 1]);
    expect(treeOf(root)).toEqual(before);
  });

  it('gives one ledger for two builds, in either order', () => {
    const mentions = scriptRelease('1.0.0', 'console.log(process.env.CLAUDECODE, "LATER_PROVEN")');
    const proves = scriptRelease('1.1.0', 'console.log(process.env.CLAUDECODE, process.env.LATER_PROVEN)');
    const ledgerAfter = (...updates) => {
      const cwd = rootWith({ [FILE]: KNOWN });
      for (const targets of updates) cli(['update', ...targets, '--no-observe'], { cwd });
      return readFileSync(join(cwd, 'extracted/claude.json'), 'utf8');
    };
    const together = ledgerAfter([mentions, proves]);
    expect(together).toContain('{"name":"LATER_PROVEN","evidence":["read"],"seen":["1.0.0.."]}');
    expect(ledgerAfter([proves, mentions])).toBe(together);
    expect(ledgerAfter([proves], [mentions])).toBe(together);
    expect(ledgerAfter([mentions], [proves])).toBe(together);
  });

  it('shows a new constant as a candidate, which needs no decision and may get one', () => {
    const cwd = settledRoot();
    const release = scriptRelease('1.1.0', sourceWith('', '"DISABLE_OTTERS"'));
    const { status, stdout } = cli(
      ['update', release, '--no-observe', '--json', '--report', 'a.md', '--report', 'a.html', '--report', 'a.txt'],
      { cwd },
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      {
        findings: [],
        candidates: [{ name: 'DISABLE_OTTERS', harness: 'claude' }],
        builds: [{ previous: { version: '1.0.0' } }],
      },
    ]);
    for (const file of ['a.md', 'a.html', 'a.txt']) {
      expect(readFileSync(join(cwd, file), 'utf8')).toMatch(
        /1 candidate since 1\.0\.0[\s\S]*need no decision[\s\S]*DISABLE_OTTERS/,
      );
    }
    expect(cli(['explain', 'DISABLE_OTTERS'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('as a constant'),
    });
    cli(['classify', 'DISABLE_OTTERS', '--as', 'config', '--reason', 'A switch.'], { cwd });
    expect([
      cli(['lint'], { cwd }).status,
      JSON.parse(cli(['diff', release, '--json'], { cwd }).stdout).candidates,
    ]).toEqual([0, []]);
  });

  it('reads a build anew once its file has changed', () => {
    const release = scriptRelease('1.0.0', sourceWith('', ''));
    const options = { cwd: settledRoot(), env: { HARNESS_ENV_CACHE: scratch() } };
    expect(cli(['diff', release], options).status).toBe(0);
    writeFileSync(join(release, 'cli.js'), sourceWith('', '').replace('COLOUR', 'COLOUS'));
    expect(cli(['diff', release], options)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('CLAUDE_CODE_COLOUS'),
    });
  });
});

it('reads a classification alike with CRLF, a BOM, blank lines and other letter case', () => {
  const saved = `\ufeff${KNOWN.replace('identity', 'IDENTITY').replaceAll('\n', '\r\n\r\n')}`;
  const root = rootWith({ 'classification/Claude/All.YML': saved });
  cli(['update', first, '--no-observe'], { cwd: root });
  expect(treeOf(join(root, 'generated'))).toEqual(treeOf(join(settledRoot(), 'generated')));
});

describe('explain', () => {
  const explain = (...args) => cli(['explain', ...args], { cwd: settledRoot() });

  it('gives the class, reason, evidence, releases and heirs', () => {
    expect(JSON.parse(explain('CLAUDECODE', '--json').stdout)).toMatchObject({
      class: 'identity',
      reason: 'claudecode names a session.',
      place: `${FILE}:3`,
      inheritedBy: [],
      sightings: [{ harness: 'claude', evidence: ['planted'], releases: ['1.0.0'] }],
    });
  });

  it('offers near matches for a typo', () => {
    expect(explain('claude_code_color')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Did you mean CLAUDE_CODE_COLOUR?'),
    });
  });

  it('shows the code around a use', () => {
    expect(explain('CLAUDE_CODE_OTTER', '--source', second).stdout).toContain('CLAUDE_CODE_OTTER: id');
  });
});
