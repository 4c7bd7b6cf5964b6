# Settings and a restriction that Claude Code sifts when it applies the env block of a settings file. That decides who
# may set them, and says nothing of identity.
format: 2
entries:
  - names:
      - CLAUDE_CODE_DISABLE_LOOPED_CROSS_CERT_DROP
      - CLAUDE_CODE_DISABLE_SELF_NAMED_CERT_DROP
      - CLAUDE_CODE_HTTPS_PROXY
      - CLAUDE_CODE_HTTP_PROXY
      - CLAUDE_CODE_PROXY_RESOLVES_HOSTS
    class: config
    reason: >-
      Say how to get through a proxy and which certificates to keep. Settings may not change them under a host, and a
      child needs them to connect at all.
  - name: CLAUDE_CODE_SHELL_PREFIX
    class: restriction
    harm: read
    reason: >-
      A wrapper around shell commands, hooks and local MCP servers, which a user or an organisation sets for auditing or
      confinement. A child that loses it runs them unwrapped.
  - name: CLAUDE_CODE_GB_DISK_CACHE_WHEN_TELEMETRY_OFF
    class: config
    reason: >-
      Lets Claude Code use the feature flags cached on disk while telemetry is off. It carries no id.
  - name: BETA_TRACING_ENDPOINT
    class: config
    reason: >-
      Where detailed traces are sent. A project's settings may not redirect them, but the user's environment may.
