// What `exec` and the shell filter add to the start of a command, in an environment of 100 variables.
import { fileURLToPath } from 'node:url';
import { CLI, measure } from './measure.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ROUNDS = 41;

/** @returns {import('./measure.mjs').Row[]} */
export default function benchmark() {
  const settings = Array.from({ length: 97 }, (_, index) => [`SETTING_${index}`, 'some value']);
  const env = { PATH: '/usr/bin:/bin', CLAUDECODE: '1', GH_TOKEN: 'fake', ...Object.fromEntries(settings) };
  const launch = ['--agent', 'codex', '--policy', 'strict', '--', 'true'];
  const { node, exec, bare, filter } = measure(
    {
      node: { argv: [process.execPath, '-e', '0'], env },
      exec: { argv: [process.execPath, CLI, '--root', ROOT, 'exec', ...launch], env },
      bare: { argv: ['true'], env },
      filter: { argv: [`${ROOT}generated/sh/harness-env-exec`, ...launch], env },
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
  ];
}
