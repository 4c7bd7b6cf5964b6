import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shimTarget } from '../../src/targets/shim.js';
import { scratch } from '../support/cli.js';
import { isolate } from '../support/packages.js';

const root = join(scratch({ 'a b/lib/cli.js': 'x', 'a b/bin/node': 'x', 'a b/bin/node.exe': 'x' }), 'a b');
const targetOf = (text) => shimTarget(join(root, 'bin/tool'), text);

it.each([
  [
    'sh, with Node beside it',
    'basedir=$(dirname "$0")\nif true; then\n  exec "$basedir/node"  "$basedir/../lib/cli.js" "$@"\nfi',
  ],
  ['sh, by its full path', `#!/bin/sh\nA=1 exec -a "$0" '${root}/lib/cli.js' --flag "$@"`],
  ['sh, from its own folder', 'exec node --no-warnings "$(dirname "$0")/../lib/cli.js" "$@"'],
  ['sh, through variables', 'DIR="$(dirname -- "$0")"\nexport CLI=$DIR/../lib/cli.js\nexec "$CLI" "$@"'],
  ['sh, from the folder that it changes to', 'DIR="$(cd "$(dirname "$0")" && pwd)"\nexec "$DIR/../lib/cli.js" "$@"'],
  [
    'sh, from the folder above its own',
    'TOP="$(CDPATH= cd -- "$(dirname -- "$0")/.." && pwd)"\nSELF="$TOP/bin/tool" exec "$TOP/bin/node" "$TOP/lib/cli.js" "$@"',
  ],
  ['sh, from the home folder', 'exec ~/lib/cli.js "$@"'],
  ['cmd', '@ECHO off\r\nSET "_prog=%dp0%\\node.exe"\r\nendLocal & "%_prog%"  "%dp0%\\..\\lib\\cli.js" %*\r\n'],
  ['cmd, in one line', '@"%~dp0..\\lib\\cli.js" %*'],
  ['PowerShell', '& "$basedir/node$exe"  "$basedir/../lib/cli.js" $args'],
])('follows a shim in %s', (_, text) => {
  isolate({ HOME: root });
  expect(targetOf(text)).toBe(join(root, 'lib/cli.js'));
});

it.each([
  ['a comment', `# exec "${root}/lib/cli.js" "$@"`],
  ['a file that gets no arguments', `cat "${root}/lib/cli.js"`],
  ['a command that is looked up at run time', 'exec manager exec "claude" "$@"'],
  ['variables that double', `A=x\n${'A=$A$A\n'.repeat(200)}exec $A "$@"`],
])('does not follow %s', (_, text) => {
  expect(targetOf(text)).toBeUndefined();
});
