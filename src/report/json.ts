import { type Report, statusOf } from './report.js';

/** The result of `diff --json` and `update --json`. */
export function reportJson(report: Report): object {
  const { reviews, rules, written } = report;
  return {
    schema: 1,
    status: statusOf(report),
    builds: reviews.flatMap(({ harness, build, since, news }) =>
      build ? [{ harness, ...build, since, newTokens: news?.tokens }] : [],
    ),
    findings: reviews.flatMap(({ harness, findings }) => findings.map((finding) => ({ ...finding, harness }))),
    candidates: reviews.flatMap(({ harness, news }) => news?.candidates.map((name) => ({ name, harness })) ?? []),
    roleChanges: reviews.flatMap(
      ({ harness, roles }) => roles?.changes.map((change) => ({ ...change, harness, since: roles.since })) ?? [],
    ),
    rules: rules && {
      version: rules.version,
      previousVersion: rules.previousVersion,
      bump: rules.bump,
      changes: rules.changes,
    },
    written,
  };
}
