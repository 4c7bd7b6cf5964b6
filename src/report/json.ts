import { nextSteps } from './advice.js';
import { type Report, reviewStatusOf, statusOf } from './report.js';

/** The result of `diff --json` and `update --json`. */
export function reportJson(report: Report): object {
  const { reviews, rules, written, decisions, failures, notFollowed } = report;
  return {
    schema: 1,
    status: statusOf(report),
    reviewState: failures && reviewStatusOf(report).state,
    failures,
    notFollowed,
    builds: reviews.flatMap(({ harness, build, since, news, added }) =>
      build ? [{ harness, ...build, since, newNames: added, newTokens: news?.tokens }] : [],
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
    decisions: decisions?.names ?? [],
    next: nextSteps(report).flatMap(({ commands }) => commands),
    written,
  };
}
