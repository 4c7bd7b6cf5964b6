import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { loadClassification } from '../../src/classify/load.js';
import { rootAt } from '../../src/support/root.js';
import { CLI, cli } from '../support/cli.js';
import { FAMILY, FILE, marker, observed, rootWith, scanned, treeOf, yaml } from '../support/roots.js';

const classify = (root, ...args) => cli(['classify', ...args], { cwd: root });
const entriesOf = (root) => loadClassification(rootAt(root)).entries;
const textOf = (root, file = FILE) => readFileSync(join(root, file), 'utf8');

const COMMENTED = `# About this file.
format: 1
entries:
  # Zebra first, on purpose.
  - name: CLAUDE_Z
    class: identity
    reason: Old reason. # since 1.0

  - name: CLAUDE_B
    class: identity
    reason: Another.
settings:
  # Display
  - CLAUDE_C # doubtful
  - CLAUDE_D
`;

describe('classify', () => {
  it('changes a reason in place, and nothing else', () => {
    const root = rootWith({ [FILE]: COMMENTED });
    expect(classify(root, 'CLAUDE_Z', '--as', 'Identity', '--reason', 'New reason.').status).toBe(0);
    expect(textOf(root)).toBe(COMMENTED.replace('Old reason.', 'New reason.'));
  });

  it('raises the format of a file only for what needs it, and keeps the conditions of an entry', () => {
    const entries = [{ ...marker('CLAUDE_A'), values: ['1'], staysWith: ['CLAUDE_C'] }];
    const root = rootWith({ [FILE]: yaml({ format: 2, entries, settings: ['CLAUDE_C'] }) });
    classify(root, 'CLAUDE_A', '--as', 'identity', '--reason', 'New reason.', '--harm', 'Run');
    classify(root, 'CLAUDE_HELD', '--as', 'restriction', '--reason', 'Forbids a bypass.');
    classify(root, 'CLAUDE_PORT', '--as', 'host', '--reason', 'An editor sets it.');
    expect(entriesOf(root).get('CLAUDE_A')).toMatchObject({ harm: 'run', values: ['1'], staysWith: ['CLAUDE_C'] });
    expect(textOf(root, 'classification/claude/restrictions.yaml')).toMatch(/^format: 2\n/);
    expect(textOf(root, 'classification/claude/host.yaml')).toMatch(/^format: 1\n/);
    expect(cli(['explain', 'CLAUDE_A'], { cwd: root }).stdout).toContain('New reason. Shown in a run.');
  });

  it("raises the format of the file that a server's token moves to", () => {
    const entries = [{ name: 'CLAUDE_GATE', class: 'login', reason: 'It guards a server.', guardsServer: true }];
    const root = rootWith({ [FILE]: yaml({ format: 5, entries }) });
    classify(root, 'CLAUDE_GATE', '--as', 'login', '--reason', 'It guards a server.', '--harness', 'codex');
    expect(textOf(root, 'classification/codex/credentials.yaml')).toMatch(/^format: 5\n[\s\S]*guardsServer: "?true/);
  });

  it('moves a name to the file of its new class, and loses no comment', () => {
    const root = rootWith({ [FILE]: COMMENTED.replaceAll('\n', '\r\n') });
    classify(root, 'CLAUDE_C', '--as', 'host', '--reason', 'Set by an IDE.');
    expect(textOf(root)).toBe(COMMENTED.replace('  - CLAUDE_C # doubtful\n', '').replaceAll('\n', '\r\n'));
    expect(textOf(root, 'classification/claude/host.yaml')).toMatch(
      /# doubtful\n {2}- name: CLAUDE_C\n {4}class: host/,
    );
  });

  it('files names with one reason as one entry, and takes one out again', () => {
    const root = rootWith({ [FILE]: yaml({}) }, [
      scanned('1.0.0', { CLAUDE_A: 'read', CLAUDE_B: 'read', CLAUDE_C: 'read' }),
    ]);
    classify(root, 'CLAUDE_C', 'CLAUDE_A', '--as', 'login', '--reason', 'The sign-in.');
    classify(root, 'CLAUDE_B', '--as', 'login', '--reason', 'The sign-in.');
    expect(textOf(root, 'classification/claude/credentials.yaml')).toContain(
      'names:\n      - CLAUDE_A\n      - CLAUDE_B\n      - CLAUDE_C\n',
    );
    classify(root, 'CLAUDE_B', '--as', 'config', '--reason', 'A switch.');
    expect([...entriesOf(root).values()].map((entry) => `${entry.name} ${entry.class}`).sort()).toEqual([
      'CLAUDE_A login',
      'CLAUDE_B config',
      'CLAUDE_C login',
    ]);
    expect(cli(['lint'], { cwd: root }).status).toBe(0);
  });

  it('leaves an entry of shared/ there, until it is told whose it is', () => {
    const shared = 'classification/shared/all.yaml';
    const key = { name: 'ANTHROPIC_X_KEY', class: 'provider-key', provider: 'x', reason: 'Old.' };
    const root = rootWith({ [shared]: yaml({ entries: [marker('AI_AGENT'), key], settings: ['CLAUDE_PLAIN'] }) }, [
      scanned('1.0.0', { AI_AGENT: 'read', ANTHROPIC_X_KEY: 'read', CLAUDE_PLAIN: 'read' }),
    ]);
    const before = textOf(root, shared);
    classify(root, 'ANTHROPIC_X_KEY', '--as', 'provider-key', '--reason', 'New.');
    expect(textOf(root, shared)).toBe(before.replace('Old.', 'New.'));
    classify(root, 'AI_AGENT', '--as', 'host', '--reason', 'Another class.');
    classify(root, 'CLAUDE_PLAIN', '--as', 'config', '--reason', 'Now with a reason.');
    const owners = () =>
      [...entriesOf(root).values()]
        .map(({ owner }) => owner ?? 'shared')
        .sort()
        .join(' ');
    expect(owners()).toBe('shared shared shared');
    classify(root, 'CLAUDE_PLAIN', '--as', 'login', '--reason', 'A login has an owner.');
    classify(root, 'AI_AGENT', '--as', 'host', '--reason', 'Another class.', '--harness', 'codex');
    expect(owners()).toBe('claude codex shared');
    classify(root, 'AI_AGENT', '--as', 'host', '--reason', 'Another class.', '--harness', 'shared');
    expect(owners()).toBe('claude shared shared');
  });

  it("turns a family's match into a near miss", () => {
    const root = rootWith({
      [FILE]: yaml({ entries: [{ ...FAMILY, matches: [...FAMILY.matches, 'CLAUDE_CODE_SESSION_X'] }] }),
    });
    expect(classify(root, 'CLAUDE_CODE_SESSION_X', '--as', 'config', '--reason', 'A switch.').status).toBe(0);
    expect(loadClassification(rootAt(root)).families[0]).toMatchObject({
      matches: FAMILY.matches,
      nearMisses: [...FAMILY.nearMisses, 'CLAUDE_CODE_SESSION_X'],
    });
  });

  it('keeps any text as text', () => {
    const root = rootWith({ [FILE]: yaml({}) });
    const [name, reason] = ['CLAUDE_"`*/{{</script>', '- a: "b" #c\n\'d\' `e` */ {{f}} </script> &g *h'];
    expect(classify(root, name, '--as', 'identity', '--reason', reason).stdout).toContain('No ledger has it yet');
    expect(entriesOf(root).get(name).reason).toBe(reason);
  });

  it.each([
    [['A', '--as', 'marker', '--reason', 'x'], 'unknown class "marker"'],
    [['A', '--as', 'identity'], 'give a --reason'],
    [['A', '--as', 'identity', '--reason', ' '], 'give a --reason'],
    [['CLAUDE_A', 'A', '--as', 'login', '--reason', 'x'], 'whose login is A?'],
    [['A=1', '--as', 'config', '--reason', 'x'], 'holds no "="'],
    [['A', '--as', 'host', '--reason', 'x', '--beside', 'TYPO'], 'TYPO stands here as a marker'],
    [['A', '--as', 'host', '--reason', 'x', '--harness', '../x'], 'is none of'],
    [['A', '--accept-low'], 'takes no names'],
    [['--accept-low', '--harness', 'shared'], 'is none of'],
    [[], 'give NAME'],
  ])('refuses %j in one line, and writes nothing', (args, cause) => {
    const root = rootWith({ [FILE]: COMMENTED });
    const before = treeOf(root);
    const { status, stderr } = classify(root, ...args);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
    expect(treeOf(root)).toEqual(before);
  });

  it('loses no decision when several run at once', async () => {
    const root = rootWith({ [FILE]: yaml({}) });
    const names = ['CLAUDE_A', 'CLAUDE_B', 'CLAUDE_C', 'CLAUDE_D'];
    const run = (name) =>
      promisify(execFile)(process.execPath, [CLI, 'classify', name, '--as', 'identity', '--reason', `For ${name}.`], {
        cwd: root,
        env: {},
      });
    await Promise.all(names.map(run));
    expect([...entriesOf(root).keys()]).toEqual(names);
  });
});

describe('classify --accept-low', () => {
  const variables = { CLAUDECODE: 'literal', CLAUDE_CODE_MAX_STOATS: 'literal', CLAUDE_CODE_RUN_ID: 'literal' };
  const files = { [FILE]: yaml({ entries: [marker('CLAUDECODE')] }) };
  const blind = scanned('2.0.0', variables, { method: 'string-table' });

  it('marks low-risk names as accepted in bulk, and leaves high-risk ones', () => {
    const root = rootWith(files, [blind, observed('2.0.0', { CLAUDECODE: '1' })]);
    expect(classify(root, '--accept-low').stdout).toContain('Left 1 high-risk name for you: CLAUDE_CODE_RUN_ID');
    expect(entriesOf(root).get('CLAUDE_CODE_MAX_STOATS')).toMatchObject({ class: 'config', acceptedWith: ['literal'] });
    expect(entriesOf(root).has('CLAUDE_CODE_RUN_ID')).toBe(false);
  });

  it('refuses for a build that has no source and was not observed', () => {
    const root = rootWith(files, [blind, observed('1.0.0', { CLAUDECODE: '1' })]);
    const before = treeOf(root);
    expect(classify(root, '--accept-low')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('2.0.0 has no source and was not observed'),
    });
    expect(treeOf(root)).toEqual(before);
  });
});
