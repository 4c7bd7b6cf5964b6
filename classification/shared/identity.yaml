format: 2
entries:
  - names:
      - PLUGIN_DATA
      - PLUGIN_ROOT
    class: identity
    harm: read
    reason: >-
      Codex tells a plugin's hook where that plugin's folders are, so an agent that the hook starts would hand them to
      unrelated scripts. Any program may use such plain names, so they go only beside the CLAUDE_PLUGIN_ pair that Codex
      sets with them.
    beside: [CLAUDE_PLUGIN_ROOT, CLAUDE_PLUGIN_DATA]
