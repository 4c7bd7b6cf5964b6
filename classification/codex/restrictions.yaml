format: 2
entries:
  - name: CODEX_SANDBOX
    class: restriction
    harm: read
    reason: >-
      Codex sets it inside its sandbox, which still binds every descendant. Without it a program can't tell that it is
      confined, and tries what fails there.
  - name: CODEX_SANDBOX_NETWORK_DISABLED
    class: restriction
    harm: read
    reason: >-
      Codex sets it for a command whose sandbox has no network. That stays true for a child, which without it can't tell
      the ban from an outage.
  - names:
      - CODEX_NETWORK_PROXY_ACTIVE
      - CODEX_NETWORK_PROXY_ATTRIBUTION
      - CODEX_NETWORK_PROXY_BROKERED_CREDENTIALS
      - CODEX_NETWORK_PROXY_CREDENTIAL_BROKER_ACTIVE
    class: restriction
    harm: read
    reason: >-
      Codex describes with them the managed proxy that a sandboxed command must use. That proxy is the way out for the
      command's children too, so they stay with the proxy variables.
  - names:
      - CODEX_NETWORK_ALLOW_LOCAL_BINDING
      - CODEX_WINDOWS_SANDBOX_PROXY_PORTS
    class: restriction
    harm: read
    reason: >-
      They state a sandbox's network rules: whether a command may bind local ports, and on which ports its proxy
      listens. Codex's Windows sandbox sets up its firewall from them, so without them it would apply other rules.
  - name: CODEX_ESCALATE_SOCKET
    class: restriction
    harm: read
    reason: >-
      The descriptor over which the wrapper of Codex's patched shell asks whether each program may run, gets more rights
      or is denied. It works as a set with EXEC_WRAPPER: without the descriptor, the wrapper fails on every program.
    link: https://github.com/openai/codex/blob/435ca4e8a90012d7516a0ae09526df09f1458410/codex-rs/shell-escalation/src/unix/escalate_protocol.rs
  - name: CODEX_INTERNAL_APP_SERVER_REMOTE_CONTROL_DISABLED
    class: restriction
    harm: read
    reason: >-
      Codex's daemon, and programs that embed Codex, set it to start the app server with remote control off. Without it
      the server follows the saved choice, which may be on.
  - name: CODEX_EXEC_SERVER_URL
    class: restriction
    harm: run
    reason: >-
      Users set it to run Codex's commands on an execution server, or with the value none to run them nowhere. Without
      it they run on this machine, and the project's MCP servers start.
  - names:
      - CODEX_EXEC_SERVER_NOISE_CHATGPT_ACCOUNT_ID
      - CODEX_EXEC_SERVER_NOISE_ENVIRONMENT_ID
      - CODEX_EXEC_SERVER_NOISE_REGISTRY_URL
    class: restriction
    harm: read
    reason: >-
      With a token, they choose the remote environment in which Codex runs its commands. Given only part of the set
      Codex exits, and given none it does not use that environment.
