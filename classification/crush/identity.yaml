format: 2
entries:
  - name: CRUSH
    class: identity
    harm: read
    reason: >-
      Crush sets it to 1 for its commands and hooks. Detectors go by it, and a Crush that finds it counts its own run as
      nested.
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/shell/shell.go
  - names:
      - CRUSH_CWD
      - CRUSH_EVENT
      - CRUSH_PROJECT_DIR
      - CRUSH_SESSION_ID
      - CRUSH_TOOL_INPUT_COMMAND
      - CRUSH_TOOL_INPUT_FILE_PATH
      - CRUSH_TOOL_NAME
    class: identity
    harm: read
    reason: >-
      Crush tells a hook which session and tool call it is about. It sets the tool's input only where there is one, so
      the hooks of a nested Crush would judge the outer call's.
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/hooks/input.go
