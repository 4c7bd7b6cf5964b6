format: 2
entries:
  - names:
      - OPENCODE_SERVER_PASSWORD
      - OPENCODE_SERVER_USERNAME
    class: host
    harm: reported
    reason: >-
      The desktop app sets them for its own server, and in older releases a nested run that inherits the password fails
      to find its session. Users also set them to guard a server, so they go only beside the run id that such releases
      plant.
    link: https://github.com/anomalyco/opencode/issues/14532
    beside: [OPENCODE_RUN_ID]
    despiteRestriction: >-
      Without the password, a server that the child starts asks for none. Beside that run id, though, a nested run of
      the same release can fail outright with it; everywhere else it stays.
  - name: OPENCODE_CLIENT
    class: host
    harm: read
    reason: >-
      The desktop app and OpenCode's ACP mode name the front end with it. A nested OpenCode reports itself as that front
      end, and picks its question and plan tools for a screen that it doesn't have. Users may set it too, so only those
      two values go, and only beside a marker.
    link: https://github.com/anomalyco/opencode/issues/14532
    values: [acp, desktop]
    beside: [OPENCODE, OPENCODE_PID, OPENCODE_TERMINAL]
  - name: OPENCODE_EDITOR_SSE_PORT
    class: host
    harm: read
    reason: >-
      The port of the launching editor, from which OpenCode takes the selected text. It outranks the search for an
      editor by folder, so a later agent would read another window's selection, or try a dead port.
