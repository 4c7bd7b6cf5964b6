name: Release

on:
  push:
    branches: [main]
    paths: [generated/rules.json]
  workflow_dispatch:

concurrency: release

permissions:
  contents: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 20.20.2
      - run: npm ci
      - run: node dist/cli/bin.cjs lint && node dist/cli/bin.cjs generate --check
      - name: Release this version, unless that is done
        run: |
          version=$(jq -r .version generated/rules.json)
          if gh release view "rules-v$version" >/dev/null 2>&1; then exit 0; fi
          npm pack ./generated/typescript --pack-destination "$RUNNER_TEMP"
          scripts/release-text.sh >"$RUNNER_TEMP/notes.md"
          gh release create "rules-v$version" "$RUNNER_TEMP"/*.tgz generated/rules.json generated/sh/harness-env-exec \
            --target "$GITHUB_SHA" --title "Rules $version" --notes-file "$RUNNER_TEMP/notes.md"
        env:
          GH_TOKEN: ${{ github.token }}
