format: 5
profile:
  title: Cursor
  launch:
    # Its installer also links it as `agent`, which is Grok's command too. That counts only by its folder.
    commands: [cursor-agent]
    # A Windows path is compared in lower case.
    folders: [cursor-agent/versions, appdata/local/cursor-agent]
    otherPrograms: [cursor-askpass, cursorsandbox, node, rg]
  markers: [CURSOR_AGENT]
