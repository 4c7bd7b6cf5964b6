format: 3
undetermined:
  - name: __CURSOR_SANDBOX_ENV_RESTORE
    known: []
    reason: >-
      Shell code with which Cursor sets variables again before each command. It holds the conversation's id, but may
      hold the settings of a sandbox that still binds too, so it passes.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
