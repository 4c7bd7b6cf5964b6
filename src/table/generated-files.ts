export const FILTER_NAME = 'harness-env-exec';

/** The files under generated/ that the tool itself reads or runs. */
export const GENERATED = {
  rules: 'rules.json',
  /** The compact table. `rules.json` has the same verdicts, but parsing it would take a good part of `exec`'s time. */
  verdicts: 'exec.json',
  fixtures: 'fixtures/fixtures.json',
  filter: `sh/${FILTER_NAME}`,
  manifest: 'manifest.json',
};
