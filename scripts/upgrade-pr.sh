#!/usr/bin/env bash
# scripts/upgrade-pr.sh UPDATE_COMMAND…
# Runs an update on top of the open upgrade pull request, or of the branch that is checked out. If that changes
# anything it opens or refreshes the pull request. It only ever adds commits, so a reviewer's stay.
# Where one harness fails, the others still get their pull request, and then it exits 2.
# It runs in the root's folder. REPORT_PAGE names a file for the HTML report, which the workflow then attaches.
set -euo pipefail

base=$(git branch --show-current)
reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT

# A fork can name a branch as it likes.
open=$(gh pr list --state open --base "$base" --limit 500 --json headRefName,isCrossRepository |
  jq -r '[.[] | select((.isCrossRepository | not) and (.headRefName | startswith("harness-upgrade/")))][0].headRefName // ""')
branch=${open:-harness-upgrade/$(date -u +%Y%m%d-%H%M%S)}
git switch --quiet --create "$branch"
if [ -n "$open" ]; then
  git fetch --quiet origin "$open"
  if ! git merge --quiet --no-edit FETCH_HEAD; then
    echo "$open conflicts with $base; merge $base into it, or close its pull request" >&2
    exit 1
  fi
fi

# The version and the verdict changes count from the base's rules, however many days the pull request has gathered.
git restore --source "$base" -- generated
code=0
"$@" --report "$reports/body.md" --report "$reports/result.json" --report "$reports/page.html" || code=$?
# A report lands together with the ledgers, so without one nothing has changed.
if [ ! -e "$reports/result.json" ]; then
  git restore -- generated
  exit "$((code > 1 ? code : 2))"
fi
state=$(jq -r '.reviewState // .status.state' "$reports/result.json")
[ "$state" = success ] || git restore -- generated
verdict=$((code > 1 ? code : 0))
if [ "$verdict" != 0 ]; then
  cat "$reports/body.md" >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
  cp "$reports/page.html" "${REPORT_PAGE:-$reports/unwanted.html}"
fi

title=$(jq -r '"Upgrade to " + ([.builds[] | "\(.harness) \(.version)"] | join(", "))' "$reports/result.json")
# An overlay has no ledger until it knows a release that the tool does not.
mkdir -p extracted
git add --all extracted generated
if ! git diff --cached --quiet; then
  git commit --quiet --message "$title"
elif [ -z "$open" ]; then
  exit "$verdict"
fi
git push --quiet origin "$branch"

folder=$(git rev-parse --show-prefix)
if [ "$state" != success ]; then
  printf '\nTo decide, check this branch out, run those commands%s, commit and push.\n' "${folder:+ in $folder}" >>"$reports/body.md"
fi
if [ -n "${REPORT_PAGE:-}" ]; then
  cp "$reports/page.html" "$REPORT_PAGE"
  run=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID
  # A workflow that an earlier `init --ci` wrote attaches nothing to a run that fails.
  if [ "$verdict" = 0 ]; then words='The whole report is a page among the artifacts of'; else words='What failed is in the log of'; fi
  printf '\n%s [this run](%s).\n' "$words" "$run" >>"$reports/body.md"
fi

if [ -n "$open" ]; then
  gh pr edit "$branch" --title "$title" --body-file "$reports/body.md"
else
  gh pr create --base "$base" --head "$branch" --title "$title" --body-file "$reports/body.md"
fi
# The runs of a pull request from the default token wait for somebody's approval, so the status is set here.
# It judges what the pull request holds: a harness that fails for weeks must not keep the others from being merged.
jq --arg state "$state" '.status + {state: $state, context: "harness-env/upgrade"}' "$reports/result.json" |
  gh api --silent "repos/{owner}/{repo}/statuses/$(git rev-parse HEAD)" --input -
exit "$verdict"
