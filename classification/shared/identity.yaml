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
  - name: AGENT
    class: identity
    harm: read
    reason: >-
      OpenCode sets it to 1, and Amp, Crush and Goose to their own names, to say that an agent is the caller. That is
      false further down. The word is common in other uses, so only those values go, and only beside these agents' markers.
    values: ['1', amp, crush, goose]
    beside:
      - AGENT_TOOL_USE_ID
      - AMP_CURRENT_THREAD_ID
      - CRUSH
      - GOOSE_TERMINAL
      - OPENCODE
      - OPENCODE_PID
      - OPENCODE_TERMINAL
    link: https://github.com/ascorbic/am-i-vibing/blob/39a2d1383d337a0d79c75bb002c5ac559146e88d/packages/am-i-vibing/src/providers.ts
  - names: [EXTENSION_PATH, SESSION_ID]
    class: identity
    harm: read
    reason: >-
      Copilot CLI tells an extension its session and its script, and an heir that uses the Copilot SDK would try to join
      that session. Any program may use such plain names, so they go only beside what Copilot sets with them.
    beside: [COPILOT_EXTENSION_PARENT_PID, COPILOT_SDK_PATH]
