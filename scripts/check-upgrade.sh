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

# Some harnesses need a newer Node than the caller's job may be on. GitHub's runners keep several.
node=${NODE_PROGRAM:-node}
if [ -z "${NODE_PROGRAM:-}" ]; then
  newest=$(node --version)
  for cached in "${RUNNER_TOOL_CACHE:-/nonexistent}"/node/*/*/bin/node; do
    version=$("$cached" --version 2>/dev/null) || continue
    if [ "$(printf '%s\n' "$version" "$newest" | sort -V | tail -n 1)" != "$newest" ]; then node=$cached newest=$version; fi
  done
elif ! command -v "$node" >/dev/null; then
  echo "node is $node, which is no program" >&2 && exit 2
fi

reports=$(mktemp -d "${RUNNER_TEMP:-${TMPDIR:-/tmp}}/harness-env.XXXXXX")
code=0
HARNESS_ENV_COMMAND='npx --no -- harness-env' "$node" "$tool/dist/cli/bin.cjs" update --root "$root" --dry-run --require-observe \
  --report "$reports/summary.md" --report "$reports/result.json" --report "$reports/report.html" -- "${wanted[@]}" || code=$?
# Where only some targets failed, there is a report on the others.
[ -e "$reports/result.json" ] || exit "$((code > 1 ? code : 2))"
echo "page=$reports/report.html" >>"${GITHUB_OUTPUT:-/dev/null}"
cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
if [ "$(jq '.next | length' "$reports/result.json")" != 0 ]; then
  # shellcheck disable=SC2016 # The backticks are Markdown's.
  printf '\nThose commands are for your own checkout, and need the tool there: `npm install --save-dev %s`\n' \
    "${TOOL_SOURCE:-$tool}" | tee -a "$GITHUB_STEP_SUMMARY"
fi
if [ "$FAIL_ON" = high ] && [ "$(jq -r .status.state "$reports/result.json")" = pending ]; then exit 0; fi
exit "$code"
