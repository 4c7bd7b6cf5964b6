name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      HARNESS_ENV_CACHE: /tmp/harness-env-cache
    container:
      image: node:20.20.2-bookworm
      # The sandbox and the tests of `doctor` make namespaces.
      options: --privileged
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
      - uses: mamba-org/setup-micromamba@add3a49764cedee8ee24e82dfde87f5bc2914462 # v2.0.7
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # The releases that the tests read are named by the ledgers and by the tests themselves.
      - uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: |
            ${{ env.HARNESS_ENV_CACHE }}/releases
            ${{ env.HARNESS_ENV_CACHE }}/dependencies
          key: releases-${{ hashFiles('extracted/*.json', 'test/real/**', 'test/install/**') }}
          restore-keys: releases-
      - run: |
          git config --global --add safe.directory '*'
          bash .ci/run

  # test/left-out.ts lists the tests that can't run on these.
  unit:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 20.20.2
      - run: npm ci
      - run: npm test
