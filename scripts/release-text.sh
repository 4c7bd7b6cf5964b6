#!/usr/bin/env bash
# Prints the newest section of the rules' changelog, cut to the 125,000 characters that GitHub takes for a release.
set -euo pipefail

awk '
  /^## / { if (sections++) exit; next }
  !sections { next }
  (size += length($0) + 1) > 124000 { print "\nThe rest is in CHANGELOG.md, in the package."; exit }
  { print }
' generated/typescript/CHANGELOG.md
