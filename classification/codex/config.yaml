format: 1
entries:
  - name: CODEX_SANDBOX
    class: config
    reason: Codex sets it inside its sandbox, and the sandbox still binds every descendant. Programs read it to avoid what
      would fail there, so it passes.
  - name: CODEX_SANDBOX_NETWORK_DISABLED
    class: config
    reason: Says that the surrounding sandbox has no network. That stays true for a child, which needs to know.
  - names:
      - CODEX_NETWORK_ALLOW_LOCAL_BINDING
      - CODEX_NETWORK_PROXY_ACTIVE
      - CODEX_NETWORK_PROXY_ATTRIBUTION
      - CODEX_NETWORK_PROXY_BROKERED_CREDENTIALS
      - CODEX_NETWORK_PROXY_CREDENTIAL_BROKER_ACTIVE
      - CODEX_TOOL_CALL_ATTRIBUTION_PROXY
    class: config
    reason: They describe the managed proxy that a sandboxed command must use. It is the only way out for that command's
      children too, so they pass with the proxy variables.
  - names:
      - CODEX_NETWORK_PROXY_SNAPSHOT_ORIGINAL_BASH_ENV
      - CODEX_NETWORK_PROXY_SNAPSHOT_ORIGINAL_POSIX_ENV
      - CODEX_NETWORK_PROXY_SNAPSHOT_ORIGINAL_ZDOTDIR
    class: config
    reason: Copies of the user's own shell start-up variables, kept while Codex replaces those. Dropping a copy would lose
      the user's value.
  - name: CODEX_APPLY_PATCH_PRESERVE_LINE_ENDINGS
    class: config
    reason: Carries a feature switch to the apply_patch helper. It names no session, and Codex sets it afresh for its own
      commands.
    residue: true
  - name: CODEX_DAEMON_TELEMETRY_HANDOFF
    class: config
    reason: Appears to be set for the one command that updates the background server. Codex leaves it out when it starts
      that server, and no run showed it in any other child, so it passes.
  - name: CODEX_INTERNAL_APP_SERVER_REMOTE_CONTROL_DISABLED
    class: config
    reason: Despite its name, programs that embed Codex set it on purpose to forbid remote control. Losing it would lift
      that restriction.
  - names:
      - CODEX_EXEC_SERVER_NOISE_CHATGPT_ACCOUNT_ID
      - CODEX_EXEC_SERVER_NOISE_ENVIRONMENT_ID
    class: config
    reason: Ids that a user gives to choose a remote execution environment. They name a place to run commands, not the
      current session.
  - name: CODEX_MARKETPLACE_HAVE
    class: config
    reason: Set for one git clone of a plugin marketplace, and seen by nothing else.
  - name: CODEX_SQLITE_HOME
    class: config
    reason: Moves Codex's state database, which holds no sign-in.
  - names:
      - CODEX_DAEMON_SHUTDOWN_FILE
      - CODEX_DAEMON_SHUTDOWN_SOCKET
    class: config
    reason: Only the Windows build has them, and by their names they tell the background server how it will be stopped.
      Whether they reach its children is not known, so they pass.
  - names: [PLUGIN_DATA, PLUGIN_ROOT]
    class: config
    reason: >-
      Codex tells a plugin's hook where that plugin's folders are, and sets both anew for each hook. Any program may use
      such plain names, and no run shows harm from an inherited one, so they pass.
  - name: CODEX_CA_CERTIFICATE
    class: config
    reason: The user's own root certificates. In a trace Codex hands its MCP servers another value for a relative path, but
      a child needs the same roots to reach its model.
