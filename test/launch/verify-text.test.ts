import { describe, expect, test } from 'vitest';
import { verificationAsText } from '../../src/launch/verify-text.js';
import { cli } from '../support/cli.js';

const numbered = (prefix, count) => Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);
const detailed = (names, detailOf) => names.map((name) => [name, { observed: false, ...detailOf(name) }]);

function linesOf({ leaked = [], lost = [], replaced = [] }, options = {}) {
  const names = (entries) => entries.map(([name]) => name);
  const result = { agent: 'claude', checked: { mustDrop: 99, mustSurvive: 99 }, replaced };
  const details = Object.fromEntries([...leaked, ...lost]);
  return verificationAsText({ ...result, leaked: names(leaked), lost: names(lost), details }, options).split('\n');
}

const many = {
  leaked: [
    ...detailed(numbered('HOST', 11), (name) => ({ class: 'host', harness: 'claude', reason: `Why ${name}.` })),
    ...detailed(['LOGIN'], () => ({ class: 'login', harness: 'codex' })),
    ...detailed(['SEEN1', 'SEEN2'], () => ({ class: 'identity', observed: true, reason: 'A\nshared\x1b one.' })),
  ],
  lost: [
    ...detailed(numbered('PLAIN', 30), () => ({ class: 'config' })),
    ...detailed(['ROUTE'], () => ({ class: 'config', reason: 'The route.' })),
    ...detailed(['TOKEN'], () => ({ class: 'login', reason: 'The login.' })),
    ...detailed(['FENCE'], () => ({ class: 'restriction', reason: 'A fence.' })),
  ],
};

test('leads with what runs have shown, then the worst losses, and says what it leaves out', () => {
  expect(linesOf(many)).toEqual([
    'Leaked, and runs show agents giving them to their children (2):',
    '  SEEN1, SEEN2: A shared\ufffd one.',
    '',
    'Lost restrictions, which free the child of a limit (1):',
    '  FENCE: A fence.',
    '',
    'Lost logins and credentials (1):',
    '  TOKEN: The login.',
    '',
    'Lost settings (31):',
    '  ROUTE: The route.',
    ...numbered('  PLAIN', 9),
    '  ... and 21 more; --all lists them',
    '',
    'Leaked, though no run has shown an agent setting them (12):',
    '  11 markers of launching apps (claude 11)',
    '  1 login of another agent (codex 1)',
    '  --all lists these 12 names, each with its reason',
    '',
    'For claude: 14 of 99 markers leaked, 33 of 99 settings lost.',
  ]);
});

test('lists every name under --all', () => {
  const text = linesOf({ ...many, replaced: numbered('OWN', 20) }, { all: true }).join('\n');
  const names = [...many.leaked, ...many.lost].map(([name]) => name);
  expect(text.split(/\W+/)).toEqual(expect.arrayContaining([...names, ...numbered('OWN', 20)]));
  expect(text).toContain('  HOST11: Why HOST11.');
  expect(text).not.toContain('--all');
});

test('has only its last line for a sanitizer with no fault', () => {
  expect(linesOf({})).toEqual(['For claude: 0 of 99 markers leaked, 0 of 99 settings lost.']);
});

describe('on the shipped rules', () => {
  const sanitizer = ['--', 'env', '-u', 'CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO', 'env'];

  test("leads with a family's member that a run has shown, though it has no rule of its own", () => {
    const [seen, restrictions, rest] = cli(['verify', ...sanitizer]).stdout.split('\n\n');
    expect(seen).toMatch(/^ {2}CLAUDE_CODE_MESSAGING_SOCKET.*: \w/m);
    expect(restrictions).toMatch(/^Lost restrictions.*\n {2}CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO: \w/);
    expect(rest.split('\n').length).toBeLessThan(10);
  });

  test('has every name with its reason under --all, and in the JSON', () => {
    const { leaked, lost, details } = JSON.parse(cli(['verify', '--json', ...sanitizer]).stdout);
    const { stdout } = cli(['verify', '--all', ...sanitizer]);
    expect(Object.keys(details)).toEqual([...leaked, ...lost]);
    expect(stdout.split(/\W+/)).toEqual(expect.arrayContaining(Object.keys(details)));
    for (const { reason } of Object.values(details)) expect(stdout).toContain(reason);
  });
});
