name: Upgrade

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
  # A reviewer's push refreshes the report and the status. The job's own push does not start this workflow.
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
    # The tool gives up on a harness after 30 minutes.
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          ref: main
          fetch-depth: 0
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          # Some harnesses need 22.19 or later.
          node-version: 26.10.0
      - run: scripts/set-up-sandbox.sh
      - run: npm ci
      - run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          scripts/upgrade-pr.sh node dist/cli/bin.cjs update --latest --all-platforms --require-observe
        env:
          GH_TOKEN: ${{ github.token }}
          HARNESS_ENV_COMMAND: npx --no -- harness-env
          REPORT_PAGE: ${{ runner.temp }}/upgrade.html
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: ${{ !cancelled() }}
        with:
          path: ${{ runner.temp }}/upgrade.html
          archive: false
          if-no-files-found: ignore
