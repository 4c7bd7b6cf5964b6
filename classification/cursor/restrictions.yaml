format: 2
entries:
  - name: CURSOR_SANDBOX
    class: restriction
    harm: read
    reason: >-
      Cursor sets it inside its sandbox, which still binds every descendant. A program that lacks it can't tell that it
      is confined.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - names:
      - CURSOR_FORCED_SHELL_EGRESS
      - CURSOR_FORCED_SHELL_EGRESS_ALLOW_DOMAINS
      - CURSOR_FORCED_SHELL_EGRESS_DENY_DOMAINS
      - CURSOR_FORCED_SHELL_EGRESS_DEPENDENCY_DENY_DOMAINS
      - CURSOR_FORCED_SHELL_EGRESS_DEPENDENCY_REGEX
      - CURSOR_FORCED_SHELL_EGRESS_EXTRA_DEPENDENCY_REGEX
      - CURSOR_FORCED_SHELL_EGRESS_EXTRA_SOURCE_REGEX
      - CURSOR_FORCED_SHELL_EGRESS_NETWORK_DEFAULT
      - CURSOR_FORCED_SHELL_EGRESS_SOURCE_REGEX
      - CURSOR_FORCED_SHELL_EGRESS_WRITABLE_PATHS
    class: restriction
    harm: read
    reason: >-
      They force a policy on what the commands of Cursor's agent may reach and write. Without the switch, none of it
      applies.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
