#!/usr/bin/env bash
# The body of action.yml: updates a copy of a root, so that the caller's files stay as they are, and fails by FAIL_ON.
set -euo pipefail

tool=$(cd "$(dirname "$0")/.." && pwd)
case $FAIL_ON in
  high | any) ;;
  *) echo 'fail-on is "high" or "any"' >&2 && exit 2 ;;
esac
read -r -d '' -a wanted <<<"$TARGETS" || true
[ "${#wanted[@]}" -gt 0 ] || { echo 'targets names no release' >&2 && exit 2; }

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
root=${ROOT:-$tool}
cp -RL "$root/classification" "$copy" || exit 2
# git keeps no empty folder, so a young root may lack these.
for part in extracted generated; do
  [ ! -e "$root/$part" ] || cp -RL "$root/$part" "$copy" || exit 2
done

code=0
node "$tool/dist/cli/bin.cjs" update --root "$copy" --require-observe \
  --report "$copy/summary.md" --report "$copy/result.json" -- "${wanted[@]}" || code=$?
[ "$code" -le 1 ] || exit "$code"
cat "$copy/summary.md" >>"$GITHUB_STEP_SUMMARY"
if [ "$FAIL_ON" = high ] && [ "$(jq -r .status.state "$copy/result.json")" = pending ]; then exit 0; fi
exit "$code"
