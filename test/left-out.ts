// The unit tests that can't run on every system, each with what it needs.

/** Files that are left out on Windows. */
export const POSIX_ONLY = {
  'test/cli/exec*.test.ts': 'sh, and executable scripts',
  'test/cli/own-root.test.ts': 'sh, to follow advice as it is printed',
  'test/cli/roots.test.ts': 'sh, executable scripts and /dev/zero',
  'test/cli/writes.test.ts': "sh, ulimit, signals and files' modes",
  'test/emit/tree.test.ts': "files' modes",
  'test/formats/stored-shell.test.ts': 'sh and env',
  'test/launch/*.test.ts': 'sh, env and signals',
};

/** Files in which some tests run on Linux alone. */
export const PARTLY_LINUX = {
  'test/cli/exec.test.ts': "/proc, for bytes that aren't UTF-8",
  'test/cli/writes.test.ts': '/proc and /dev/full',
  'test/launch/start.test.ts': "/proc, for a process's descriptors",
};

/** Patterns for the files that can't run on a platform. It tells `say` of all that is left out. */
export function leftOutOn(platform, say = console.warn) {
  if (platform === 'linux') return [];
  const whole = platform === 'win32' ? Object.entries(POSIX_ONLY) : [];
  for (const [file, needs] of whole) say(`Left out: ${file}, which needs ${needs}.`);
  if (platform !== 'win32') {
    for (const [file, needs] of Object.entries(PARTLY_LINUX)) say(`Left out: the tests of ${file} that need ${needs}.`);
  }
  return whole.map(([file]) => file);
}
