#!/usr/bin/env bash
# scripts/publish.sh npm|tool|pypi|crates|github FOLDER
# Publishes one part of what scripts/build-release.sh built into FOLDER. A registry without a token is skipped, and so
# is whatever has been published already, so that a release which failed halfway can be run again.
set -euo pipefail

usage() { echo 'usage: publish.sh npm|tool|pypi|crates|github FOLDER, after build-release.sh FOLDER' >&2 && exit 2; }
if [ $# != 2 ] || [ ! -f "$2/assets/rules.json" ]; then usage; fi
out=$(cd -- "$2" && pwd)
cd "$(dirname "$0")/.."
version=$(jq -r .version "$out/assets/rules.json")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

finish() {
  echo "$1" | tee -a "${GITHUB_STEP_SUMMARY:-/dev/null}"
  exit 0
}

# npm_field FOLDER FIELD, of the package that is packed there.
npm_field() { tar -xzOf "$1"/*.tgz package/package.json | jq -r ".$2"; }

# skip_unless_set_up PLACE TOKEN_NAME FOLDER, where FOLDER has the npm package that states the licence.
skip_unless_set_up() {
  [ -n "${!2:-}" ] || finish "Skipped $1: the secret $2 is not set."
  [ "$(npm_field "$3" license)" != UNLICENSED ] || finish "Skipped $1: classification/package.yaml sets no license."
}

# to_npm PLACE TOKEN_NAME FOLDER
to_npm() {
  skip_unless_set_up "$@"
  local release registry
  release=$(npm_field "$3" name)@$(npm_field "$3" version)
  registry=$(npm config get registry)
  # The file names the variable, and npm reads the token from there.
  printf 'registry=%s\n%s/:_authToken=%s\n' "$registry" "$(sed -E 's/^https?://; s,/$,,' <<<"$registry")" "\${$2}" >"$scratch/npmrc"
  local npm=(npm --userconfig "$scratch/npmrc")
  [ -z "$("${npm[@]}" view "$release" version 2>/dev/null)" ] || finish "$release is on npm already."
  "${npm[@]}" publish "$3"/*.tgz
  finish "Published $release to npm."
}

to_pypi() {
  skip_unless_set_up PyPI PYPI_TOKEN "$out/npm"
  # It skips file by file, so a wheel that arrived without its sdist gets one.
  TWINE_USERNAME=__token__ TWINE_PASSWORD=$PYPI_TOKEN \
    twine upload --non-interactive --disable-progress-bar --skip-existing "$out"/pypi/*
  finish "PyPI has the wheel and the sdist of $version."
}

to_crates() {
  skip_unless_set_up crates.io CARGO_REGISTRY_TOKEN "$out/npm"
  local release
  release=$(cd "$out/rust" && cargo metadata --no-deps --format-version 1 | jq -r '.packages[0] | "\(.name)@\(.version)"')
  # In the crate's own folder, "cargo info" would describe that.
  if (cd "$scratch" && cargo info "$release" >/dev/null 2>&1); then finish "$release is on crates.io already."; fi
  (cd "$out/rust" && cargo publish --allow-dirty)
  finish "Published $release to crates.io."
}

# The release stays a draft until it has all of its files.
to_github() {
  local tag=rules-v$version draft
  if ! draft=$(gh release view "$tag" --json isDraft --jq .isDraft 2>/dev/null); then
    scripts/release-text.sh >"$scratch/notes.md"
    gh release create "$tag" --draft --target "$(git rev-parse HEAD)" --title "Rules $version" --notes-file "$scratch/notes.md"
  fi
  [ "$draft" != false ] || finish "The release $tag is on GitHub already."
  gh release upload "$tag" --clobber "$out"/assets/*
  gh release edit "$tag" --draft=false
  finish "Published the release $tag on GitHub."
}

case $1 in
  npm) to_npm 'the rule package on npm' NPM_TOKEN "$out/npm" ;;
  tool) to_npm 'the tool on npm' NPM_TOOL_TOKEN "$out/tool" ;;
  pypi) to_pypi ;;
  crates) to_crates ;;
  github) to_github ;;
  *) usage ;;
esac
