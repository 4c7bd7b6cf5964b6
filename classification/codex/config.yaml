format: 2
entries:
  - names:
      - CODEX_NETWORK_PROXY_SNAPSHOT_ORIGINAL_BASH_ENV
      - CODEX_NETWORK_PROXY_SNAPSHOT_ORIGINAL_POSIX_ENV
      - CODEX_NETWORK_PROXY_SNAPSHOT_ORIGINAL_ZDOTDIR
    class: config
    reason: >-
      Copies of the user's own shell start-up variables, kept while Codex replaces those. Dropping a copy would lose the
      user's value.
  - name: CODEX_APPLY_PATCH_PRESERVE_LINE_ENDINGS
    class: config
    reason: >-
      Carries a feature switch to the apply_patch helper. It names no session, and Codex sets it afresh for its own
      commands.
    residue: true
  - name: CODEX_DAEMON_TELEMETRY_HANDOFF
    class: config
    reason: Appears to be set for the one command that updates the background server. Codex leaves it out when it starts
      that server, and no run showed it in any other child, so it passes.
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
  - name: CODEX_CA_CERTIFICATE
    class: config
    reason: >-
      The user's own root certificates. In a trace Codex hands its MCP servers another value for a relative path, but a
      child needs the same roots to reach its model.
  - name: CODEX_TOOL_CALL_ATTRIBUTION_PROXY
    class: config
    reason: >-
      Stands among the strings of Codex's network proxy. What sets it and what it changes are not known, so it passes.
  - names:
      - CODEX_MCP_PARENT_PID
    class: config
    reason: >-
      By their names they bind an MCP process to its parent. What sets them is not known, nor whether the binding limits
      that process, and a trace shows no effect, so they pass.
  - names:
      - CODEX_MANAGED_BY_BUN
      - CODEX_MANAGED_BY_NPM
      - CODEX_MANAGED_BY_PNPM
      - CODEX_MANAGED_BY_VITE_PLUS
      - CODEX_MANAGED_PACKAGE_ROOT
    class: config
    reason: >-
      The npm launcher tells its binary how and where it was installed, anew at each start, and hooks get them with no
      marker. They name no session. Another install of Codex that inherits them offers the wrong update command, so a
      daemon loses them beside a marker.
    harm: read
    modeSwitch: true
