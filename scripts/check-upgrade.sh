#!/usr/bin/env bash
# The body of action.yml: a dry run of an update, so that the caller's files stay as they are. It fails by FAIL_ON.
set -euo pipefail

tool=$(cd "$(dirname "$0")/.." && pwd)
case $FAIL_ON in
  high | any) ;;
  *) echo 'fail-on is "high" or "any"' >&2 && exit 2 ;;
esac
read -r -d '' -a wanted <<<"$TARGETS" || true
[ "${#wanted[@]}" -gt 0 ] || { echo 'targets names no release' >&2 && exit 2; }

# The advice repeats the root as it is spelt here, and a fork's reviewer has no use for the runner's path.
if [ "$tool" -ef . ]; then root=${ROOT:-.}; else root=${ROOT:-$tool}; fi

reports=$(mktemp -d "${RUNNER_TEMP:-${TMPDIR:-/tmp}}/harness-env.XXXXXX")
code=0
HARNESS_ENV_COMMAND='npx --no -- harness-env' node "$tool/dist/cli/bin.cjs" update --root "$root" --dry-run --require-observe \
  --report "$reports/summary.md" --report "$reports/result.json" --report "$reports/report.html" -- "${wanted[@]}" || code=$?
[ "$code" -le 1 ] || exit "$code"
echo "page=$reports/report.html" >>"${GITHUB_OUTPUT:-/dev/null}"
cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
if [ "$code" = 1 ]; then
  # shellcheck disable=SC2016 # The backticks are Markdown's.
  printf '\nThose commands are for your own checkout, and need the tool there: `npm install --save-dev %s`\n' \
    "${TOOL_SOURCE:-$tool}" | tee -a "$GITHUB_STEP_SUMMARY"
fi
if [ "$FAIL_ON" = high ] && [ "$(jq -r .status.state "$reports/result.json")" = pending ]; then exit 0; fi
exit "$code"
