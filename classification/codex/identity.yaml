format: 2
entries:
  - name: CODEX_THREAD_ID
    class: identity
    harm: reported
    reason: >-
      Codex gives each command its thread's id. A nested Codex 0.116 passes the outer id on to its own commands, so
      scripts credit their work to the wrong thread.
    link: https://github.com/openai/codex/issues/15527
  - name: CODEX_SESSION_ID
    class: identity
    harm: read
    reason: >-
      Codex puts the running session's id into every tool command. Scripts that key logs or state on it would file
      another agent's work under that session.
  - name: CODEX_TOOL_CALL_ID
    class: identity
    harm: read
    reason: >-
      Codex gives each command the id of the tool call that started it. Under another agent, later commands would all
      carry the id of that one call.
  - name: CODEX_PERMISSION_PROFILE
    class: identity
    harm: read
    reason: >-
      Codex tells its commands the name of its permission profile, for information only: the name enforces nothing.
      Inherited, it describes the parent's permissions as if they were the new agent's.
  - name: CODEX_CI
    class: identity
    harm: read
    reason: >-
      Codex sets it to 1 in its tool shell, and no read of it by Codex was found. Inherited, it marks another agent's
      commands as Codex's.
  - name: CODEX_VERSION
    class: identity
    harm: read
    reason: >-
      In a tool shell it is the parent Codex's version, which a child need not share. Alone it passes, since an install
      script may use the same name to pin a release.
    beside: [CODEX_THREAD_ID, CODEX_SESSION_ID]
  - name: CODEX_PLUGIN_METRICS_OUTPUT
    class: identity
    harm: read
    reason: >-
      A temporary file that Codex makes for one plugin command's measurements, and keeps from other commands. A later
      process would write into a file that is gone, or into another command's.
