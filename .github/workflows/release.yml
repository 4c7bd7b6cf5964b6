name: Release

on:
  push:
    branches: [main]
    paths: [generated/rules.json, package.json]
  workflow_dispatch:

concurrency: release

permissions:
  contents: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 20.20.2
      - uses: mamba-org/setup-micromamba@add3a49764cedee8ee24e82dfde87f5bc2914462 # v2.0.7
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: ${{ runner.temp }}/micromamba
          init-shell: none
      # The runner has cargo, go, gh and jq.
      - name: Install the tools
        run: |
          "$RUNNER_TEMP/micromamba" create -y -q -p "$RUNNER_TEMP/tools" -c conda-forge python-build=1.6.1 twine=6.2.0
          echo "$RUNNER_TEMP/tools/bin" >>"$GITHUB_PATH"
          npm ci
      - name: Build and check every package
        id: build
        run: scripts/build-release.sh "$RUNNER_TEMP/release"

      # Each of these gets its own token alone, and runs even if one before it has failed.
      - name: Release on GitHub
        run: scripts/publish.sh github "$RUNNER_TEMP/release"
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Tag the Go module
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          scripts/tag-go-module.sh "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Publish the rule package to npm
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: scripts/publish.sh npm "$RUNNER_TEMP/release"
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Publish the tool to npm
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: scripts/publish.sh tool "$RUNNER_TEMP/release"
        env:
          NPM_TOOL_TOKEN: ${{ secrets.NPM_TOOL_TOKEN }}
      - name: Publish to PyPI
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: scripts/publish.sh pypi "$RUNNER_TEMP/release"
        env:
          PYPI_TOKEN: ${{ secrets.PYPI_TOKEN }}
      - name: Publish to crates.io
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: scripts/publish.sh crates "$RUNNER_TEMP/release"
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
