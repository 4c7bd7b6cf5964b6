name: harness-env
description: Fails when a coding agent's release has an environment variable that nobody has classified. For Ubuntu runners.

inputs:
  targets:
    description: Releases or paths, separated by spaces, such as "claude@2.1.358 codex@latest".
    required: true
  root:
    description: A root of your own, made by "harness-env init". By default, the classification that ships with the action.
    default: ""
  fail-on:
    description: '"high" fails on a likely marker or credential; "any" on every undecided name.'
    default: high
  node:
    description: The path of the Node that runs the harnesses. By default, the newest on PATH or in the runner's tool cache.
    default: ""

outputs:
  page:
    description: The path of the report as an HTML page, to upload as an artifact.
    value: ${{ steps.check.outputs.page }}

runs:
  using: composite
  steps:
    - name: Install harness-env
      shell: bash
      working-directory: ${{ github.action_path }}
      # The caller's job may set NODE_ENV=production, or turn install scripts off.
      run: scripts/set-up-sandbox.sh && npm ci --include=dev --ignore-scripts && npm run build
    - name: Scan, observe, trace and diff
      id: check
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/check-upgrade.sh"'
      env:
        TARGETS: ${{ inputs.targets }}
        ROOT: ${{ inputs.root }}
        FAIL_ON: ${{ inputs.fail-on }}
        NODE_PROGRAM: ${{ inputs.node }}
        TOOL_SOURCE: ${{ github.action_repository && format('github:{0}#{1}', github.action_repository, github.action_ref) || '' }}
