format: 2
entries:
  - name: OPENCODE
    class: identity
    harm: read
    reason: >-
      OpenCode sets it in its own environment at start and never reads it. Every descendant, another agent too, then
      claims to run inside OpenCode.
  - name: OPENCODE_PID
    class: identity
    harm: read
    reason: >-
      OpenCode sets it to its own pid at start. A script that signals it from under another agent would hit the wrong
      process.
  - name: OPENCODE_RUN_ID
    class: identity
    harm: read
    reason: >-
      The id of one run, which older releases make up only where they find none. A nested OpenCode of those releases
      takes the outer run's id as its own.
    link: https://github.com/nexu-io/open-design/issues/3807
  - name: OPENCODE_PROCESS_ROLE
    class: identity
    harm: read
    reason: >-
      Older releases record in it whether this is OpenCode's main process or its worker, and keep a value that they
      find. A nested main process then passes for the parent's worker.
    link: https://github.com/anomalyco/opencode/issues/14532
  - name: OPENCODE_TERMINAL
    class: identity
    harm: read
    reason: >-
      OpenCode's server sets it in each terminal that it opens, and never reads it. Start-up files that test it would
      take another agent's shell for such a terminal.
  - name: OPENCODE_WORKSPACE_ID
    class: identity
    harm: read
    reason: >-
      OpenCode gives it to the server that it starts for one workspace. Another server that inherits it files every
      request under that workspace, and serves locally those that are meant for a remote one.
