format: 1
protected:
  - names: [CURSOR_API_KEY, CURSOR_AUTH_TOKEN, CURSOR_CONFIG_DIR, AGENT_CLI_CREDENTIAL_STORE]
    agents: [cursor, daemon]
    reason: Cursor's command line signs in with these.
  - names: [CURSOR_FORCED_SHELL_EGRESS, CURSOR_SANDBOX]
    agents: [cursor, daemon]
    reason: They state a sandbox, or force one.
