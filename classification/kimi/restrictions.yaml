format: 2
entries:
  - name: KIMI_CODE_DANGEROUS_COMMAND_GUARD
    class: restriction
    harm: read
    reason: >-
      Says whether Kimi Code checks shell commands for dangerous ones, and outranks its configuration. Without it, a file
      that turns the check off would win.
  - name: KIMI_DISABLE_CRON
    class: restriction
    harm: read
    reason: With the value 1, Kimi Code neither schedules prompts nor runs scheduled ones. Without it the model may do both.
