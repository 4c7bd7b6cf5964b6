import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, scratch } from '../../support/cli.js';
import { FILE, marker, observed, rootWith, scanned, traced, treeOf, yaml } from '../../support/roots.js';

const SOURCE = readFileSync(new URL('samples/traceable.js', import.meta.url), 'utf8');
const QUIET = Array.from({ length: 40 }, (_, index) => `CLAUDE_QUIET_${index}`);

/** A release that passes for Claude Code. `constants` are strings that its source has besides. */
function traceable(behaviour = {}, constants = []) {
  return scratch({
    'package.json': JSON.stringify({
      name: '@anthropic-ai/claude-code',
      version: '2.1.300',
      type: 'module',
      bin: { claude: 'cli.js' },
    }),
    'cli.js': `const TEST = ${JSON.stringify(behaviour)};\nexport const words = () => [${constants.map((one) => `f("${one}")`)}];\n${SOURCE}`,
  });
}

function trace(target, names, ...flags) {
  const { status, stdout, stderr } = cli(['trace', target, '--names', names.join(), '--json', ...flags]);
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stdout, stderr };
}

const OUTSIDE = ['a command that writes outside the project', 'a tool call that writes outside the project'];
const stopped = (how) => [`with a made-up value, it ${how}`, `with the value 1, it ${how}`];
const EFFECTS = {
  CLAUDE_WITHHELD: { withheld: ['hook', 'tool'] },
  CLAUDE_OVERWRITTEN: { overwritten: ['hook', 'tool'], changes: ['writes no transcript on a terminal'] },
  CLAUDE_SHED: { shed: ['daemon'] },
  CLAUDE_SENT: { sent: ['the header x-agent'] },
  CLAUDE_STORED: { stored: ['~/.claude/state'] },
  CLAUDE_FOLDER: { stored: ['/tmp'] },
  CLAUDE_PANE: { stops: stopped('exited with 1') },
  CLAUDE_PREFIX: { stops: stopped('could not start its shell') },
  CLAUDE_WAND: { changes: ['offers Wand'] },
  CLAUDE_FORGETS: { changes: ['writes no transcript'] },
  CLAUDE_NO_SERVERS: { changes: ["does not start the user's MCP servers"] },
  CLAUDE_HELD: { restricts: [...OUTSIDE, 'commands, with permissions bypassed'] },
  CLAUDE_WALLED: { restricts: OUTSIDE },
  CLAUDE_FENCED: { restricts: ['to run with permissions bypassed, in a project with settings of its own'] },
  CLAUDE_NO_PROJECT_HOOKS: { restricts: ["the project's hooks"] },
  CLAUDE_NO_PROJECT_SERVERS: { restricts: ["the project's MCP servers"] },
  CLAUDE_PINS_ROUTE: { restricts: ["the project's URL for the model"] },
};

test('finds all eight kinds, and neither what a scrub does to others nor what befalls any name', () => {
  const names = [...Object.keys(EFFECTS), 'CLAUDE_SCRUB', 'CLAUDE_ALLOWS_HOOKS', ...QUIET];
  const result = trace(traceable(), names);
  const expected = Object.entries(EFFECTS).map(([name, effect]) => [name, { kinds: Object.keys(effect), ...effect }]);
  expect(result.effects).toEqual(Object.fromEntries(expected));
  expect(result).toMatchObject({ schema: 1, harness: 'claude', version: '2.1.300', tried: names.toSorted() });
  expect(result.withAnyName).toEqual({ kinds: ['withheld', 'stored'], withheld: ['mcp'], stored: ['~/snapshot'] });
  expect(result.allowed).toHaveLength(6);
  expect(result.stderr).toContain('Stopped by CLAUDE_PANE, it said: The pane has moved away');
  expect(result.stdout).not.toContain('moved away');
});

test('a harness that waits for ever has stopped, and one that only takes long has not', () => {
  expect(trace(traceable(), ['CLAUDE_HANG', 'CLAUDE_SLOW']).effects).toEqual({
    CLAUDE_HANG: { kinds: ['stops'], stops: ['with the value 1, it stalled'] },
  });
});

test('a release that starts no daemon is not said to shed nothing', () => {
  const { measured, stderr } = trace(traceable({ noDaemon: true }), ['CLAUDE_SHED']);
  expect(measured).not.toContain('shed');
  expect(stderr).toMatch(/going on without .*unknown option --bg/);
});

describe('gives no result, and exit 2', () => {
  test.each([
    [
      'when the clock runs out',
      { busy: true },
      ['--timeout', '1'],
      /twice not over after 1 s, which says nothing about a name/,
    ],
    ['when the baseline is not stable', { fickle: true }, [], /two runs with no name given differ \(offers Tool/],
    ['for a pattern among the names', {}, ['--names', 'A,B*'], /Item 2 is no name/],
    ['for groups of no name', {}, ['--group-size', '0'], /whole number from 1/],
  ])('%s', (_, behaviour, flags, message) => {
    const { status, stdout, stderr } = cli(['trace', traceable(behaviour), '--names', 'CLAUDE_WAND', ...flags]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
  });
});

test('--write stores effects and none of what the harness said, and a second time nothing', () => {
  const root = rootWith({ [FILE]: yaml({}) });
  const args = ['trace', traceable(), '--names', 'CLAUDE_PANE,CLAUDE_SENT', '--write', '--root', root];
  expect(cli(args).stdout).toContain('it said: The pane has moved away');
  const written = treeOf(root);
  expect(written['extracted/claude.json']).toContain('"name":"CLAUDE_PANE","kind":"stops"');
  expect(JSON.stringify(written)).not.toContain('moved away');
  expect(cli(args).stderr).toContain('The ledger already had this.');
});

test('update traces new names, candidates and dropped names, sees a new role, and does so once', () => {
  const old = { CLAUDE_WITHHELD: 'literal', CLAUDE_HELD: 'literal', CLAUDE_WAND: 'literal' };
  const target = traceable({}, [...Object.keys(old), 'CLAUDE_PINS_ROUTE', 'SOME_ENUM']);
  // The stand-in has none of the further modes, so the root is given its observation.
  const { sha256 } = JSON.parse(cli(['scan', target, '--json']).stdout);
  const observation = { ...observed('2.1.300', {}, { platform: 'any' }).observation, sha256 };
  const root = rootWith(
    { [FILE]: yaml({ entries: [marker('CLAUDE_HELD')], settings: ['CLAUDE_WITHHELD', 'CLAUDE_WAND'] }) },
    [
      { observation },
      scanned('2.1.299', old, { platform: 'any' }),
      traced('2.1.299', { CLAUDE_WITHHELD: '', CLAUDE_HELD: '', CLAUDE_WAND: '' }, { platform: 'any' }),
    ],
  );
  const first = cli(['update', target, '--json', '--root', root]);
  expect(first.status, first.stderr).toBe(1);
  const { findings, roleChanges, builds, candidates } = JSON.parse(first.stdout);
  expect(Object.fromEntries(findings.map((finding) => [finding.name, finding]))).toMatchObject({
    CLAUDE_HELD: { kind: 'dropped-restriction' },
    CLAUDE_WITHHELD: { kind: 'new-evidence', effects: ['withheld'] },
    CLAUDE_PINS_ROUTE: { kind: 'unclassified', risk: 'high', suggested: 'restriction', effects: ['restricts'] },
  });
  expect(roleChanges.map(({ name, gained }) => [name, ...gained])).toEqual([
    ['CLAUDE_HELD', 'restricts'],
    ['CLAUDE_WITHHELD', 'withheld'],
  ]);
  expect(builds[0].modes).toContain('print');
  expect(candidates).toContainEqual({ name: 'SOME_ENUM', harness: 'claude' });
  const ledger = readFileSync(join(root, 'extracted/claude.json'), 'utf8');
  expect(JSON.parse(ledger).tried.find(({ names }) => names.includes('SOME_ENUM'))).toHaveProperty('switched');

  const second = cli(['update', target, '--root', root]);
  expect(second.stderr).not.toContain('Tracing');
  expect(second.stdout).toContain('No file changed.');
});
