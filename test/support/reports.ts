import { reviewBuild } from '../../src/classify/review/review.js';
import { commandLine } from '../../src/cli/caller.js';
import { compiledFor, marker, observed, scanned } from './roots.js';

export const HOSTILE = '"\' `x` */ {{y}} </script><img src=x onerror=alert(1)> | [a](b) \x1b[31m';

const spelt = (args) => commandLine(args);

/** As `update` reports in the current folder's root. */
export const RECORDED = { caller: { reading: spelt, writing: spelt }, update: ['claude@2.0.0'], isRecorded: true };

/** An upgrade with one high-risk name, `lowCount` low-risk ones, one that vanished, and hostile text in an entry. */
export function sampleReport(lowCount = 2) {
  const low = Array.from({ length: lowCount }, (_, index) => [`CLAUDE_CODE_SETTING_${index}`, 'read']);
  const newer = scanned(
    '2.0.0',
    { CLAUDECODE: 'planted', ...Object.fromEntries(low) },
    { tokens: ['CLAUDE_IN_SCRIPT'] },
  );
  const results = [
    scanned('1.0.0', { CLAUDECODE: 'planted', CLAUDE_OLD: 'read' }),
    newer,
    observed('2.0.0', { CLAUDE_OTTER: null }),
  ];
  const compiled = compiledFor(
    { entries: [{ ...marker('CLAUDECODE'), reason: HOSTILE }], settings: ['CLAUDE_OLD'] },
    results,
  );
  const changes = [{ name: HOSTILE, before: 'passes for every agent', after: 'dropped for every agent' }];
  const rules = { version: '1.1.0', previousVersion: '1.0.0', bump: 'minor', changes };
  return { reviews: [reviewBuild(compiled, newer)], compiled, rules, ...RECORDED };
}

/** Two harnesses, the first with long names, many findings and many more names that are decided. */
export function wideReport() {
  const series = (start, length) => Array.from({ length }, (_, index) => `${start}_${'LONG_'.repeat(12)}${index}_ID`);
  const [open, settled] = [series('CLAUDE_OPEN', 20), series('CLAUDE_SETTLED', 300)];
  const results = [
    scanned('1.0.0', Object.fromEntries([...open, ...settled].map((name) => [name, 'read']))),
    scanned('0.1.0', { CODEX_HERON_ID: 'read' }, { harness: 'codex' }),
  ];
  const compiled = compiledFor({ settings: settled }, results);
  const decisions = { since: '1.0.0', names: [{ name: settled[0], class: 'config', reason: HOSTILE }] };
  const reviews = results.map((result) => reviewBuild(compiled, result));
  return { ...sampleReport(), reviews, compiled, decisions };
}
