import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { detectAgent } from '../../src/runtime/index.js';
import { detectQuestions, lineOf, SHELL_NOISE } from '../conformance/random-commands.js';
import { VECTORS } from '../conformance/vectors.js';
import { PROJECT, scratch } from '../support/cli.js';
import { executables } from '../support/launch-root.js';
import { tool } from '../support/system.js';

const table = JSON.parse(readFileSync(join(PROJECT, 'generated/rules.json'), 'utf8'));

describe.each([['mawk'], ['gawk'], ['original-awk'], ['busybox', 'awk']])(
  'the shell filter with %s',
  (awk, ...applet) => {
    // The filter's own program, behind a start that asks it about many commands: each is its length, then its words.
    const driver = `BEGIN {
    loadTable()
    for (total = ARGC; asked + 1 < total; asked = ARGC - 1) {
      ARGC = asked + 2 + ARGV[asked + 1]
      wordCount = sourceCount = 0
      WORD[1] = ""
      print detectAgent(asked + 2)
    }
    exit
  }`;
    const program = join(scratch(), 'program.awk');
    const filter = readFileSync(join(PROJECT, 'generated/sh/harness-env-exec'), 'utf8');
    writeFileSync(program, driver + /command -p awk '([^']*)'/.exec(filter)[1]);

    function detectAll(commands) {
      const args = [...applet, '-f', program, ...commands.flatMap((argv) => [String(argv.length), ...argv])];
      const { stdout, stderr } = spawnSync(tool(awk), args, { env: { LC_ALL: 'C' }, encoding: 'utf8' });
      expect(stderr).toBe('');
      const agents = stdout.split('\n');
      return commands.map((argv, at) => ({ argv, agent: agents[at] }));
    }

    it('passes the vectors', () => {
      expect(detectAll(VECTORS.detect.map(({ argv }) => argv))).toEqual(VECTORS.detect);
    });

    it('agrees with TypeScript on random commands', () => {
      const commands = fc.sample(detectQuestions(table), { seed: 8, numRuns: 5000 }).map(({ argv }) => argv);
      expect(detectAll(commands).filter(({ argv, agent }) => agent !== detectAgent(table, argv))).toEqual([]);
    });

    it('reads a long prompt, and gives up on endless pieces', () => {
      const lines = [`claude "${'a b '.repeat(2000)}"`, `claude${' a'.repeat(12_000)}`];
      const commands = lines.flatMap((line) => [
        ['sh', '-c', line],
        ['cmd', '/c', line],
      ]);
      expect(detectAll(commands).map(({ agent }) => agent)).toEqual(['claude', 'claude', 'unknown', 'unknown']);
    });
  },
);

describe('the real wrappers', () => {
  const stub = (name) => `#!/bin/sh\necho ${name} >>"$HOME/ran"`;
  const home = executables({ 'node_modules/.bin/claude': stub('claude'), 'node_modules/.bin/other': stub('other') });
  const bin = join(home, 'node_modules/.bin');
  for (const name of ['env', 'nice', 'nohup', 'timeout', 'sh', 'bash', 'dash', 'zsh', 'fish', 'node']) {
    symlinkSync(tool(name), join(bin, name));
  }

  /** The stubs that a command starts. PATH holds them and the wrappers, and nothing else. */
  function started([name, ...args]) {
    writeFileSync(join(home, 'ran'), '');
    const env = { HOME: home, PATH: bin, npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    spawnSync(tool(name), args, { cwd: home, env, stdio: 'ignore' });
    return readFileSync(join(home, 'ran'), 'utf8').trim();
  }

  it.each([
    ['claude', 'env -u other -C . A=other claude'],
    ['claude', 'nohup nice -n 1 nice -2 timeout -vk1 -s INT 60 claude other'],
    ['claude', 'bash -euo pipefail -c claude other'],
    ['claude', 'npx -y --loglevel error claude --package other'],
    ['claude', 'npm --yes exec claude a -- --package other'],
    ['other', 'env -u claude other'],
    ['other', 'env ./a=b/claude other'],
    ['other', 'env -Sother claude'],
    ['other', 'npx --yes=other claude'],
    ['other', 'fish -c other claude'],
  ])('start %s with %s', (name, line) => {
    const argv = line.split(' ');
    expect([started(argv), detectAgent(table, argv)]).toEqual([name, name === 'other' ? 'unknown' : name]);
  });

  it.each(['bash', 'dash', 'zsh', 'fish'])('%s starts nothing else where we name the agent', (shell) => {
    const starts = [[], ['exec'], ['env', '-u', 'other'], ['timeout', '60'], ['sh', '-c']];
    const words = fc.constantFrom(...starts).map((start) => [...start, 'claude', 'other', '; other']);
    // With no `/` in the noise, a redirection stays in the scratch folder.
    const noise = [...SHELL_NOISE.filter((text) => !text.includes('<')), ' other', '\nother', ';other'];
    const commands = fc
      .sample(lineOf(words, 'sh', noise), { seed: 8, numRuns: 400 })
      .map((line) => [shell, '-c', line])
      .filter((argv) => detectAgent(table, argv) === 'claude');
    const results = commands.map((argv) => ({ argv, ran: started(argv) }));
    // A line can be one simple command and still fail, as on a pattern that matches no file.
    expect(results.filter(({ ran }) => ran !== 'claude' && ran !== '')).toEqual([]);
    expect(results.filter(({ ran }) => ran === 'claude').length).toBeGreaterThan(50);
  });
});
