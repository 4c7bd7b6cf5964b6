#!/usr/bin/env bash
# scripts/tag-go-module.sh REPOSITORY_URL
# Pushes to origin the tag by which "go get" finds this version of the rules. It runs in the root's folder, goes by
# what is committed, and changes no file and no branch.
#
# Go fetches only a module whose go.mod gives its address. Where that has a plain name, which programs use with
# "replace", the tag is put on a commit of its own that differs from HEAD in that line alone.
set -euo pipefail

if [ $# != 1 ] || [[ ! $1 =~ ^https://[[:alnum:].-]+(/[[:alnum:]._~-]+)+/?$ ]]; then
  echo 'usage: tag-go-module.sh REPOSITORY_URL, such as https://github.com/OWNER/NAME' >&2 && exit 2
fi
folder=$(git rev-parse --show-prefix)generated/go
version=$(git show HEAD:./generated/rules.json | jq -r .version)
tag=$folder/v$version
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

finish() {
  echo "$1" | tee -a "${GITHUB_STEP_SUMMARY:-/dev/null}"
  exit 0
}

# Go's checksum database keeps what a tag first held, so a tag never moves.
existing=$(git ls-remote --tags origin "refs/tags/$tag")
[ -z "$existing" ] || finish "The tag $tag is there already."

git show "HEAD:$folder/go.mod" >"$scratch/go.mod"
module=$(go mod edit -json "$scratch/go.mod" | jq -r .Module.Path)
commit=$(git rev-parse HEAD)
# An address starts with a host's name, which has a dot.
if [[ ${module%%/*} != *.* ]]; then
  module=$(sed -E 's,^https://,,; s,/$,,; s,^(github\.com/.*)\.git$,\1,' <<<"$1")/$folder
  go mod edit -module "$module" "$scratch/go.mod"
  export GIT_INDEX_FILE=$scratch/index
  git read-tree HEAD
  git update-index --cacheinfo "100644,$(git hash-object -w "$scratch/go.mod"),$folder/go.mod"
  commit=$(git commit-tree "$(git write-tree)" -p HEAD -m "Give the Go module $version its address")
fi
git push --quiet origin "$commit:refs/tags/$tag"
finish "Tagged $tag, for: go get $module@v$version"
