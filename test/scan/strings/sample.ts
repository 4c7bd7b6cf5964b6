// One made-up build with every kind of string, for the tests of this folder.
import { readBuild } from '../../../src/scan/extract.js';
import { SILENT } from '../../../src/support/progress.js';
import { buildOf, fileOf } from '../../support/builds.js';
import { bunExecutable } from '../../support/bun.js';

const series = (letter, length) => Array.from({ length }, (_, index) => `CLAUDE_CODE_${letter}${index}_X`);
export const ATOMS = series('N', 60);
export const SHORT = series('S', 300);

export const STRINGS = {
  atoms: ['CLAUDE_CODE_ALPHA_MS', 'CLAUDE_CODE_ALPHA', 'x', '→ wide', 'long '.repeat(60), ...ATOMS, 'CLAUDE_CODE_BETA'],
  constants: ['CLAUDE_CODE_GAMMA', 'set CLAUDE_CODE_PROSE first', 'CLAUDE_CODE_BETA', 'CLAUDE_CODE_DELTA'],
  second: [
    ...SHORT,
    'unset CLAUDE_CODE_INNER first',
    'CLAUDE_CODE_INNER',
    'ends in CLAUDE_CODE_LAST',
    'NEXT',
    `${'-'.repeat(130)} $CLAUDE_CODE_BETA_SIBLING $CLAUDE_CODE_BETA2 $CLAUDE_CODE_BETA $MY_CLAUDE_X`,
    `${'#'.repeat(300)}\\n__CLAUDE_IN_SCRIPT=1`,
    '→ CCR_IN_WIDE_TEXT',
    'café',
  ],
  listed: ['CLAUDE_CODE_LISTED'],
};

const SINGLES = ['ALPHA_MS', 'ALPHA', 'BETA', 'GAMMA', 'DELTA', 'INNER', 'LISTED'];
export const NAMES = [...SINGLES.map((name) => `CLAUDE_CODE_${name}`), ...ATOMS, ...SHORT, 'x', 'NEXT'];

export async function read(platform, change = (_bytes) => {}, strings = {}, spec = {}) {
  const bytes = bunExecutable({ platform, strings: { ...STRINGS, ...strings }, ...spec });
  change(bytes);
  return readBuild(buildOf(fileOf(bytes)), SILENT);
}
