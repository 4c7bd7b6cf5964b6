# sh program.sh GENERATED
set -eu
names() { cut -d= -f1 | grep -E '^(CLAUDECODE|CODEX_HOME|GH_TOKEN|TZ|ADDED)$' | sort | xargs; }
export CLAUDECODE=1 CODEX_HOME=/c GH_TOKEN=t TZ=UTC
"$1/sh/harness-env-exec" --version
"$1/sh/harness-env-exec" --agent codex --policy strict --set ADDED=1 -- env | names
"$1/sh/static/codex-strict.sh" env | names
python3 -c 'import json, sys; print("CLAUDECODE" in json.load(open(sys.argv[1]))["MUST_DROP"]["codex"])' "$1/fixtures/fixtures.json"
