import { describe, expect, it } from 'vitest';
import { textOfBuild } from '../../src/scan/messages.js';
import { buildOf, fileOf } from '../support/builds.js';
import { bunExecutable } from '../support/bun.js';
import { cli } from '../support/cli.js';
import { executable } from '../support/executables.js';
import { FILE, marker, observed, rootWith, scanned, scriptRelease, traced, treeOf, yaml } from '../support/roots.js';

const cwd = rootWith({ [FILE]: yaml({ entries: [marker('CLAUDE_OTTER_DEN')], settings: ['CLAUDE_OTTER_MAX_FISH'] }) }, [
  scanned('1.0.0', { CLAUDE_OTTER_DEN: 'planted', CLAUDE_OTTER_MAX_FISH: 'read', CLAUDE_OTTER_PUP: 'literal' }),
  observed('1.0.0', { CLAUDE_OTTER_PUP: null }),
  traced('1.0.0', { CLAUDE_OTTER_PUP: 'withheld' }),
]);
const explain = (...args) => cli(['explain', ...args], { cwd });

it("shows a name's rank, effects, value and siblings", () => {
  const { stdout } = explain('CLAUDE_OTTER_PUP');
  for (const part of [
    /to decide +high risk/,
    /its value +is a UUID, and holds the session's id/,
    /ranks +high, with weight 21; this suggests identity/,
    /\+5 +in a trace, withheld from tool/,
    /identity +CLAUDE_OTTER_DEN: claude_otter_den names a session\.\n +config +CLAUDE_OTTER_MAX_FISH/,
    /harness-env classify CLAUDE_OTTER_PUP --as identity --reason/,
  ])
    expect(stdout).toMatch(part);
});

it('takes several names, and exits 1 if nothing knows one of them', () => {
  const { status, stdout } = explain('CLAUDE_OTTER_DEN', 'CLAUDE_OTTER_PUP', '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, [{ class: 'identity' }, { finding: { risk: 'high' } }]]);
  expect(explain('NOTHING', 'CLAUDE_OTTER_DEN')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^NOTHING: unknown[\s\S]*CLAUDE_OTTER_DEN: identity/),
  });
});

it('ranks a name of a build that is not recorded yet, and records nothing', () => {
  const before = treeOf(cwd);
  const release = scriptRelease('2.0.0', 'console.log(process.env.CLAUDE_HERON_ID)');
  expect(explain('CLAUDE_HERON_ID', '--source', release).stdout).toMatch(/unclassified[\s\S]*ranks +high/);
  expect(treeOf(cwd)).toEqual(before);
});

describe('a build without source', () => {
  const messages = async (bytes, name) =>
    (await textOfBuild(buildOf(fileOf(bytes)))).about(name).uses.map(({ text }) => text);

  it('gives the strings that mention a name, and not those of a longer name', async () => {
    const second = ['Refused, since ', 'CLAUDE_A is set', 'CLAUDE_A_TOO is not', '→ unset CLAUDE_A'];
    const bytes = bunExecutable({ strings: { atoms: ['CLAUDE_A', 'CLAUDE_B'], second } });
    const found = await messages(bytes, 'CLAUDE_A');
    expect(found).toEqual([
      expect.stringContaining('Refused, since  ¦ «CLAUDE_A» is set'),
      expect.stringContaining('→ unset «CLAUDE_A»'),
    ]);
    expect(await messages(bytes, 'CLAUDE_B')).toEqual([]);
  });

  it("gives the text around a name in Rust's constants, with no control character", async () => {
    const text = `CODEX_A_TOO${'\0'.repeat(600)}\x1b[31mno parentCODEX_Ais not a pid`;
    const bytes = executable('linux-x64', [
      { name: '.text', bytes: Buffer.alloc(16), executable: true },
      { name: '.rodata', bytes: Buffer.from(text) },
    ]);
    expect(await messages(bytes, 'CODEX_A')).toEqual(['[31mno parent«CODEX_A»is not a pid']);
  });
});
