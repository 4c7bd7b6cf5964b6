format: 1
entries:
  - names:
      - CLAUDECODE
      - CLAUDE_PID
    class: identity
    reason: Names a session.
