// A root on a disk that fills up, and in a clone that changes line ends.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, cli, SYSTEM_PATH, scratch } from '../support/cli.js';
import { tool } from '../support/system.js';

const env = { PATH: SYSTEM_PATH, HOME: scratch({ '.gitconfig': '[user]\nname = test\nemail = test@example.com\n' }) };
const shipped = join(scratch(), 'root');
cli(['init', shipped]);
const RECLASSIFY = ['classify', 'CLAUDE_PID', '--as', 'host', '--reason', 'Another class.'];

it.each([
  ['classify', '', RECLASSIFY],
  ['generate', `"$NODE" "$CLI" classify CLAUDE_PID --as config --reason Changed. >/dev/null`, ['generate']],
])('%s changes nothing on a nearly full disk', (_, preparation, args) => {
  const script = `cp -R "$ROOT/." . && ${preparation || 'true'} && cp -R . /mnt/root &&
    { cat /dev/zero > filler 2>/dev/null; truncate -s -8K filler; "$NODE" "$CLI" "$@"; echo "exit $?"; } &&
    rm filler && diff -r . /mnt/root && echo unchanged`;
  const mounts = [
    '--ro-bind',
    '/',
    '/',
    '--dev',
    '/dev',
    '--tmpfs',
    '/mnt',
    '--size',
    String(48 << 20),
    '--tmpfs',
    '/mnt/disk',
    '--chdir',
    '/mnt/disk',
  ];
  const { stdout, stderr } = spawnSync(
    tool('bwrap', 'bubblewrap'),
    ['--unshare-all', ...mounts, 'sh', '-c', script, 'sh', ...args],
    {
      env: { ...env, NODE: process.execPath, CLI, ROOT: shipped },
      encoding: 'utf8',
    },
  );
  expect([stdout, stderr]).toEqual([
    'exit 2\nunchanged\n',
    expect.stringMatching(/^harness-env: .*no room for it \(ENOSPC\).*\n$/),
  ]);
});

it.each([
  ['a new folder', {}],
  ['a folder with a .gitattributes of its own', { '.gitattributes': '*.png binary\n' }],
])('a root made in %s survives a clone with autocrlf', (_, files) => {
  const [origin, cwd] = [scratch(files), scratch()];
  cli(['init', origin]);
  const script = 'git init -q && git add --all && git commit -qm Start && git -c core.autocrlf=true clone -q . "$0"';
  expect(spawnSync('/bin/sh', ['-c', script, cwd], { cwd: origin, env }).status).toBe(0);
  expect(cli(['generate', '--check'], { cwd })).toMatchObject({ status: 0 });
  const filtered = spawnSync(join(cwd, 'generated/sh/harness-env-exec'), ['env'], {
    env: { ...env, CLAUDECODE: '1' },
    encoding: 'utf8',
  });
  expect([filtered.status, filtered.stdout.includes('CLAUDECODE')]).toEqual([0, false]);
});
