import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { scratch } from '../../support/cli.js';

const SOURCE = readFileSync(new URL('samples/stand-in.js', import.meta.url), 'utf8');

/** The package folder of a harness that passes for Claude Code, and behaves as the test says. By default no mode of it needs the registry. */
export function standIn(behaviour = {}, version = '1.0.62') {
  const manifest = { name: '@anthropic-ai/claude-code', version, type: 'module', bin: { claude: 'cli.js' } };
  return scratch({
    'package.json': JSON.stringify(manifest),
    'cli.js': `const TEST = ${JSON.stringify(behaviour)};\n${SOURCE}`,
  });
}

function descendantsOf(pid) {
  const children = readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
    .filter(Boolean);
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** The processes below a pid, once both runs of a hanging stand-in have started their detached `sleep`. */
export function hangingProcesses(pid) {
  return vi.waitFor(
    () => {
      const pids = descendantsOf(pid);
      expect(pids.filter((each) => readFileSync(`/proc/${each}/comm`, 'utf8') === 'sleep\n')).toHaveLength(2);
      return pids;
    },
    { timeout: 60_000 },
  );
}

/** A zombie has ended: only its entry waits for a parent to collect it. */
export function isRunning(pid) {
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}
