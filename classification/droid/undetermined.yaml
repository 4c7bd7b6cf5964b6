format: 3
undetermined:
  - name: DROID_PARENT_SESSION_ID
    known: []
    reason: >-
      Droid reports it as the parent session in its telemetry. Nothing in Droid sets it, so it may be a user's own
      label, and passes.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
  - name: FACTORY_APPEND_SYSTEM_PROMPT
    known: []
    reason: >-
      Droid keeps one run's addition to the system prompt in it, and a nested Droid takes that up. No marker tells it
      from a user's own, so it passes.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
