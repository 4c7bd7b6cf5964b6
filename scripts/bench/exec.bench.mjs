// What `exec` and the shell filter add to the start of a command, in an environment of 100 variables and in huge ones.
import { fileURLToPath } from 'node:url';
import { CLI, measure } from './measure.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ROUNDS = 41;
const FILTER = `${ROOT}generated/sh/harness-env-exec`;
const EXEC = [process.execPath, CLI, '--root', ROOT, 'exec'];
const LAUNCH = ['--agent', 'codex', '--policy', 'strict', '--', 'true'];

/**
 * @param {string} what
 * @param {string[]} program
 */
function growthRow(what, program) {
  /** @param {number} count */
  const dropping = (count) => {
    const markers = Array.from({ length: count }, (_, index) => [`CLAUDE_CODE_SESSION_MADE_UP_${index}`, '1']);
    return { argv: [...program, ...LAUNCH], env: { PATH: '/usr/bin:/bin', ...Object.fromEntries(markers) } };
  };
  const { few, many } = measure({ few: dropping(1000), many: dropping(10_000) }, 7);
  return {
    what: `${what}, 10,000 dropped names`,
    measured: `${(many.ms / few.ms).toFixed(1)} × (${many.ms.toFixed(0)} ms against ${few.ms.toFixed(0)} ms)`,
    target: 'at most 15 × its time for 1,000',
    met: many.ms <= 15 * few.ms,
  };
}

/** @returns {import('./measure.mjs').Row[]} */
export default function benchmark() {
  const settings = Array.from({ length: 97 }, (_, index) => [`SETTING_${index}`, 'some value']);
  const env = { PATH: '/usr/bin:/bin', CLAUDECODE: '1', GH_TOKEN: 'fake', ...Object.fromEntries(settings) };
  const { node, exec, bare, filter } = measure(
    {
      node: { argv: [process.execPath, '-e', '0'], env },
      exec: { argv: [...EXEC, ...LAUNCH], env },
      bare: { argv: ['true'], env },
      filter: { argv: [FILTER, ...LAUNCH], env },
    },
    ROUNDS,
  );
  const share = (exec.ms - node.ms) / node.ms;
  const added = filter.ms - bare.ms;
  return [
    {
      what: '`exec -- true`, over `node -e 0`',
      measured: `+${Math.round(share * 100)}% (${exec.ms.toFixed(0)} ms against ${node.ms.toFixed(0)} ms)`,
      target: 'at most +50%',
      met: share <= 0.5,
    },
    {
      what: 'the shell filter, over the bare command',
      measured: `+${added.toFixed(1)} ms`,
      target: 'at most +15 ms',
      met: added <= 15,
    },
    growthRow('the shell filter', [FILTER]),
    growthRow('`exec`', EXEC),
  ];
}
