format: 2
entries:
  - names: [CURSOR_ASKPASS_SECRET, CURSOR_ASKPASS_SOCKET]
    class: host
    harm: read
    reason: >-
      The way by which sudo asks a running Cursor for the user's password. Another agent's commands would raise that
      prompt in a session that did not run them.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
sets:
  - lead: CURSOR_AGENT
    names: [SUDO_ASKPASS]
    beside: [CURSOR_ASKPASS_SOCKET]
    harm: read
    reason: Cursor points sudo at a helper of its own, which is of no use once its socket has gone.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
