// What is proven from Claude Code's source. The counts of names are in claude-names.test.ts.
import { beforeAll, describe, expect, test } from 'vitest';
import { excerptsOf } from '../../src/scan/javascript/excerpts.js';
import { type Sources, sourcesIn } from '../../src/scan/sources.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { cli, npmAccess } from '../support/cli.js';

const platform = 'linux-x64';

function scan(target) {
  const { status, stdout, stderr } = cli(['scan', target, '--json', '--platform', platform], { env: npmAccess() });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function plantingsWith({ plantings }, wanted) {
  return plantings.filter(({ names }) => wanted.every((name) => names.includes(name)));
}

describe('Claude Code 2.1.261', () => {
  let result: ReturnType<typeof scan>;
  let modules: Sources['modules'];
  beforeAll(async () => {
    result = scan('claude@2.1.261');
    ({ modules } = await sourcesIn(await openBuild('claude@2.1.261', { platform, progress: SILENT })));
  });

  test('plants its markers together', () => {
    const markers = ['CLAUDECODE', 'CLAUDE_CODE_CHILD_SESSION', 'CLAUDE_PID', 'CLAUDE_EFFORT'];
    expect(plantingsWith(result, markers)).not.toEqual([]);
  });

  test('plants a name through a constant, and shows where', () => {
    expect(result.variables.CLAUDE_CODE_EXECPATH.evidence).toContain('planted');
    const excerpts = excerptsOf(modules, 'CLAUDE_CODE_EXECPATH');
    expect(excerpts.some(({ text }) => !text.includes('CLAUDE_CODE_EXECPATH'))).toBe(true);
  });

  test('has read evidence for 97% of the names that a search of the text finds read as a property', () => {
    const property = /(?<!delete [\w$.]+)\.(CLAUDE_CODE_[A-Z0-9_]*[A-Z0-9])\b(?!=[^=])/g;
    const matches = modules.flatMap(({ bytes, encoding }) => [...bytes.toString(encoding).matchAll(property)]);
    const names = [...new Set(matches.map(([, name]) => name))];
    const proven = names.filter((name) => result.variables[name]?.evidence.includes('read'));
    expect(names.length).toBeGreaterThan(480);
    expect(proven.length / names.length).toBeGreaterThanOrEqual(0.97);
  });

  test('takes no constant of an unrelated object for a variable', () => {
    for (const name of ['BASE_API_URL', 'ENOENT', 'O_NOFOLLOW', 'Fragment', 'length']) {
      expect(Object.hasOwn(result.variables, name), name).toBe(false);
    }
    expect(result.variables.CLAUDE_AI_AUTHORIZE_URL.evidence).toEqual(['literal']);
  });

  test('names the items of each gap, as modules, places or names', () => {
    for (const { kind, count, items } of result.gaps) {
      expect(items, kind).toEqual([...new Set(items)].sort());
      expect(items, kind).toHaveLength(count);
      for (const item of items) expect(item).toMatch(/^([\w.-]+:\d+:\d+|[\w()]+)$/);
    }
  });

  test('has no module that goes unread', () => {
    expect(result.gaps.filter(({ kind }) => ['unparsed-module', 'too-deep'].includes(kind))).toEqual([]);
  });
});

test('Claude Code 2.1.337 plants its new markers beside the old ones, and removes them', () => {
  const result = scan('claude@2.1.337');
  const read = Object.keys(result.variables).filter(
    (name) => name.startsWith('CLAUDE_CODE_') && result.variables[name].evidence.includes('read'),
  );
  expect(read.length, 'reads through its accessor, a Proxy').toBeGreaterThan(850);
  for (const name of [
    'CLAUDE_CODE_CHILD_NOTES_DIR',
    'CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS',
    'CLAUDE_CODE_SESSION_ATTENDED',
  ]) {
    expect(result.variables[name].evidence, name).toEqual(['planted', 'read', 'removed']);
    expect(plantingsWith(result, [name, 'CLAUDECODE']), name).not.toEqual([]);
  }
});
