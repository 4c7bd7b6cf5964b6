format: 2
entries:
  - name: GROK_MANAGED_BY_NPM
    class: config
    reason: >-
      npm's launcher tells Grok how it was installed, anew at each start. Another install that inherits it updates itself
      the wrong way, so a daemon loses it beside a marker.
    modeSwitch: true
  - names: [GROK_COMPACTION_DETAIL, GROK_COMPACTION_MODE, GROK_DEBUG_LOG, GROK_HOOKS_LOG, GROK_LOG_SAMPLING]
    class: config
    reason: >-
      Settings that Grok also makes of its flags, such as --debug, in its own environment. A daemon would hand one
      session's flags to every later one.
    modeSwitch: true
  - name: GROK_LEADER_SOCKET
    class: config
    reason: >-
      Chooses which shared Grok process serves a client. Users set it to keep one apart, and a child without it would join
      the default one.
  - names:
      - GROK_AUTH_PROVIDER_COMMAND
      - GROK_OAUTH2_CLIENT_ID
      - GROK_OAUTH2_ISSUER
      - GROK_OAUTH2_PRINCIPAL_ID
      - GROK_OIDC_CLIENT_ID
      - GROK_OIDC_ISSUER
    class: config
    reason: They say how Grok signs in, and hold no credential.
  - names: [GROK_AUTH_EXPIRED, GROK_AUTH_PROVIDER_EXPIRES_AT]
    class: config
    reason: Grok tells them to a credential helper alone, which starts no agent.
  - names: [GROK_OPEN_DASHBOARD_AT_STARTUP, GROK_SCREEN_MODE]
    class: config
    reason: Grok sets them for its own start or restart, and removes them before any child runs.
  - names: [GROK_APPEARANCE, GROK_OSC52_SINK, LC_GROK_APPEARANCE, LC_GROK_OSC52_SINK]
    class: config
    reason: They describe the terminal, which is the child's too. Users set them, and so does grok wrap.
  - names: [GROK_AGENT_DASHBOARD, GROK_HOOK_DEBUG, GROK_PLUGIN_CTA, GROK_SESSION_RECAP, GROK_SESSION_SEARCH]
    class: config
    reason: Switches for features, which name no session.
  - name: GROK_AGENT_ID
    class: config
    reason: Pins the id by which Grok's telemetry knows an install. It names no session, and other programs use the name too.
undetermined:
  - names: [GROK_AGENT_METADATA, GROK_SANDBOX_PROFILE, GROK_SESSION_RESTORED, GROK_SPAWN_TIMESTAMP_MS]
    known: [read]
    reason: A launcher seems to set them, for what Grok reports about itself. No run planted one, and no harm is known.
