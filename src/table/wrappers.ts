// The programs that `detectAgent` sees through. An option is listed only if the wrapper still runs the word that follows,
// so these are left out on purpose: `env -S`, `npx -c`, `node -e`, `pnpm -c`, `mise exec -c`, `cmd /k`, every `--help`.
import type { LaunchTable, Wrapper } from '../runtime/launch-table.js';

const list = (text: string): string[] => text.trim().split(/\s+/);

const SYSTEM: Wrapper[] = [
  {
    starts: ['env'],
    runs: 'command',
    getopt: true,
    skips: 'assignments',
    flags: list('-- - -i -v --ignore-environment'),
    optional: list('--default-signal --ignore-signal'),
    valued: list('-u -C --unset --chdir'),
  },
  { starts: ['nohup'], runs: 'command', flags: ['--'] },
  {
    starts: ['nice'],
    runs: 'command',
    getopt: true,
    // The digits spell the old `nice -10`.
    flags: list('-- -0 -1 -2 -3 -4 -5 -6 -7 -8 -9'),
    valued: list('-n --adjustment'),
  },
  {
    starts: ['timeout', 'gtimeout'],
    runs: 'command',
    getopt: true,
    skips: 'duration',
    flags: list('-- -v -f -p --verbose --foreground --preserve-status'),
    valued: list('-k -s --kill-after --signal'),
  },
  { starts: ['exec'], runs: 'command', getopt: true, flags: list('-- -c -l'), valued: ['-a'] },
];

const SHELLS: Wrapper[] = [
  {
    starts: list('sh bash dash zsh ksh ash'),
    runs: 'sh',
    getopt: true,
    flags: list('-- -c -l -i -e -u -x -f --login --noprofile --norc'),
    valued: ['-o'],
  },
  // For fish the line is the value of `-c`, so no other letter may follow that one.
  { starts: ['fish -c', 'fish -lc', 'fish -ic', 'fish -lic'], runs: 'fish', flags: list('-l -i --login') },
  { starts: ['cmd /c', 'CMD /c'], runs: 'cmd', flags: list('/d /s /q /a /u /e:on /e:off /v:off') },
];

const NPM_FLAGS = list(
  '-- -y -q -s --yes --quiet --silent --offline --prefer-offline --prefer-online --ignore-scripts',
);
const NPM_VALUED = list('-w --workspace --prefix --registry --userconfig --cache --loglevel');

const PACKAGE_RUNNERS: Wrapper[] = [
  {
    // After `--no`, npx too leaves the options behind the command to npm. To npm, `-p` is `--parseable`.
    starts: ['npm exec', 'npm x', 'npx --no'],
    runs: 'package',
    onNpm: true,
    permutes: true,
    flags: [...NPM_FLAGS, '--no'],
    valued: NPM_VALUED,
    packageOptions: ['--package'],
  },
  {
    starts: ['npx'],
    runs: 'package',
    flags: [...NPM_FLAGS, '--no-install'],
    valued: NPM_VALUED,
    packageOptions: list('-p --package'),
  },
  {
    starts: ['pnpm exec'],
    runs: 'command',
    onNpm: true,
    flags: list('-- -s -w --silent'),
    valued: list('-C -F --dir --filter'),
  },
  {
    starts: ['pnpm dlx', 'pnpx', 'pnx'],
    runs: 'package',
    onNpm: true,
    flags: list('-- -y -s --yes --silent'),
    valued: list('-C --dir --allow-build --reporter'),
    packageOptions: ['--package'],
  },
  { starts: ['yarn dlx'], runs: 'package', flags: list('-- -q --quiet'), packageOptions: list('-p --package') },
  {
    // No `--cwd`: in `bun --cwd . x`, bun takes the `x` for a script.
    starts: ['bunx', 'bun x'],
    runs: 'package',
    onNpm: true,
    flags: list('-- -y --yes --bun --no-install --silent --verbose'),
    packageOptions: list('-p --package'),
  },
  {
    starts: ['mise exec', 'mise x'],
    runs: 'command',
    permutes: true,
    skips: 'tools',
    flags: list('-- -q -y --quiet --yes --raw'),
    valued: list('-C -E -j --cd --env --jobs'),
  },
];

const RUNTIMES: Wrapper[] = [
  {
    starts: ['node', 'nodejs'],
    runs: 'script',
    onNpm: true,
    flags: list(
      `-- --no-deprecation --enable-source-maps --trace-warnings --expose-gc --use-system-ca --preserve-symlinks --watch
      --experimental-vm-modules`,
    ),
    optional: list('--no-warnings --inspect --inspect-brk --max-old-space-size --max_old_space_size'),
    valued: list('-r --require --import --env-file --disable-warning --dns-result-order'),
  },
  {
    starts: ['bun', 'bun run'],
    runs: 'script',
    onNpm: true,
    flags: list('-- -b --bun --smol --silent --no-install --hot --watch'),
    optional: ['--inspect'],
    valued: list('-r --preload --require --cwd --env-file'),
  },
  {
    starts: ['deno', 'deno run'],
    runs: 'script',
    onNpm: true,
    getopt: true,
    flags: list('-- -A -R -W -N -E -S -q -r --allow-all --quiet --no-config --no-lock --no-prompt'),
    optional: list(`
      --allow-read --allow-write --allow-net --allow-env --allow-run --allow-sys --allow-ffi --allow-scripts
      --allow-import --reload --node-modules-dir --no-check --env-file`),
    valued: list('-c --config'),
  },
];

/** `runners` and `runnerFlags` are for evaluators that know no `wrappers`, and keep the meaning that those give them. */
export const WRAPPER_FIELDS: Omit<LaunchTable, 'launch'> = {
  runners: [['bun'], ['bunx'], ['node'], ['npx'], ['pnpm', 'dlx']],
  runnerFlags: ['--bun', '--yes', '-y'],
  wrappers: [...SYSTEM, ...SHELLS, ...PACKAGE_RUNNERS, ...RUNTIMES],
};
