name: Upgrade

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
  # A reviewer's push refreshes the report and the status. The job's own push starts nothing.
  push:
    branches: ["harness-upgrade/**"]

concurrency: upgrade

permissions:
  contents: write
  pull-requests: write
  statuses: write

jobs:
  upgrade:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          ref: main
          fetch-depth: 0
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 20.20.2
      - run: scripts/set-up-sandbox.sh
      - run: npm ci
      - run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          scripts/upgrade-pr.sh node dist/cli/bin.cjs update --latest --require-observe
        env:
          GH_TOKEN: ${{ github.token }}
