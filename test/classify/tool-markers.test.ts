import { expect, test } from 'vitest';
import { toolMarkers } from '../../src/classify/lint/tool-markers.js';
import { record } from '../../src/ledger/record.js';
import { observed, scanned } from '../support/roots.js';
import { classificationOf, smallFiles } from '../support/small-rules.js';

/** `childOf` gives the kind of child that got each name. */
function warningsOf(markers, childOf) {
  const files = smallFiles();
  files['claude/all'].profile.markers = markers;
  const run = observed('1.0.0', Object.fromEntries(Object.keys(childOf).map((name) => [name, '1'])));
  for (const [name, child] of Object.entries(childOf)) run.observation.planted[name].children = [child];
  const ledgers = record([], [{ ...scanned('1.0.0', {}), ...run }]);
  return [...toolMarkers(classificationOf(files), ledgers)].map(({ message }) => message);
}

test.each([
  ['a marker of the tool shell', ['CLAUDECODE'], { CLAUDECODE: 'tool', TERM: 'tool' }],
  ['no marker at all', [], { TERM: 'tool' }],
  ['markers for hooks alone, and none in the profile', [], { CLAUDECODE: 'hook', TERM: 'tool' }],
  ['a marker that no run has shown', ['CLAUDECODE'], { TERM: 'tool' }],
  ["only another harness's marker", [], { CODEX_THREAD: 'tool', TERM: 'tool' }],
  ['no residue', [], { CLAUDECODE: 'tool' }],
])('accepts a harness with %s', (_, markers, childOf) => {
  expect(warningsOf(markers, childOf)).toEqual([]);
});

test("warns of a hook's marker, beside which the user's own setting would go", () => {
  expect(warningsOf(['CLAUDECODE'], { CLAUDECODE: 'hook', TERM: 'tool' })).toEqual([
    expect.stringMatching(/gives CLAUDECODE to other children.*own TERM would go/),
  ]);
});

test('warns once a harness without markers has gained one', () => {
  expect(warningsOf([], { CLAUDE_RUN_ID: 'tool', TERM: 'tool' })).toEqual([
    expect.stringMatching(/tool shell CLAUDE_RUN_ID, but its profile has no "markers".*TERM/),
  ]);
});
