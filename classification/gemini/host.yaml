format: 2
entries:
  - name: GEMINI_CLI_IDE_SERVER_PORT
    class: host
    harm: read
    reason: >-
      The editor's companion extension gives its terminals this port, which Gemini CLI tries when no discovery file
      leads to an editor. An agent started later would send its diffs to that window, or to a dead port.
    despiteRestriction: >-
      A connected editor can mark its workspace as untrusted, but as trusted too. Without the port Gemini CLI still
      finds a running editor by its discovery file, and otherwise goes by the user's own list of trusted folders.
  - name: GEMINI_CLI_IDE_AUTH_TOKEN
    class: host
    harm: read
    reason: >-
      The token of one editor window's companion server, which Gemini CLI uses when no discovery file has one. An
      unrelated agent that inherits it holds the key to that window.
  - name: GEMINI_CLI_IDE_WORKSPACE_PATH
    class: host
    harm: run
    reason: >-
      The folders that the launching editor has open. Gemini CLI adds them to its own workspace, so an unrelated agent
      gains access to them, and a run exits with an error if the value names no folder.
  - names:
      - GEMINI_CLI_IDE_SERVER_STDIO_ARGS
      - GEMINI_CLI_IDE_SERVER_STDIO_COMMAND
    class: host
    harm: read
    reason: >-
      A command that Gemini CLI runs to reach an editor. Its sandbox launcher sets them to the bridge out of one
      container, so an inherited pair leads to the parent's editor.
