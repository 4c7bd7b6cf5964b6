#!/usr/bin/env bash
# scripts/build-release.sh FOLDER
# Builds and checks every package into a new FOLDER, for scripts/publish.sh. It needs no token and no network.
set -euo pipefail

[ $# = 1 ] || { echo 'usage: build-release.sh FOLDER' >&2 && exit 2; }
[ ! -e "$1" ] || { echo "$1 is there already, and what it holds would be published; name a new folder" >&2 && exit 2; }
mkdir -p -- "$1"/{npm,tool,pypi,assets}
out=$(cd -- "$1" && pwd)
cd "$(dirname "$0")/.."

node dist/cli/bin.cjs lint
node dist/cli/bin.cjs generate --check

npm pack --loglevel warn --pack-destination "$out/tool"
npm pack --loglevel warn --pack-destination "$out/npm" ./generated/typescript

# These are built from copies, so that nothing is left in generated/, which the tool's package carries.
cp -R generated/python generated/rust "$out"
pyproject-build --no-isolation --outdir "$out/pypi" "$out/python"
twine check --strict "$out"/pypi/*
(cd "$out/rust" && cargo package --offline --allow-dirty --target-dir target)
(cd generated/go && go vet)

cp "$out"/npm/*.tgz "$out"/pypi/* "$out"/rust/target/package/*.crate "$out/assets"
cp generated/rules.json generated/sh/harness-env-exec generated/typescript/LICENSE "$out/assets"
