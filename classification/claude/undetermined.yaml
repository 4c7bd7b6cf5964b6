# Names whose role is not known. Each passes, and its reason says what the trace showed. That Claude Code keeps a name
# from its children or its daemon decides nothing, since it does that to restrictions too.
format: 3
undetermined:
  - names:
      - CLAUDE_CODE_OWN_RESTART
      - CLAUDE_CODE_STARTER_RETRY_SAVINGS
    known: [withheld, shed]
    reason: By their names, state that one Claude Code process hands to the next. It keeps them from its tools, hooks, MCP
      servers and daemon, but what they do to a process that holds them is not known.
  - name: CLAUDE_CODE_HOST_KEEPS_PROJECT_CONFIG
    known: [withheld, shed]
    reason: Claude Code keeps it from its tools, hooks, MCP servers and daemon. It is named like the restriction
      CLAUDE_CODE_HOST_KEEPS_ROUTE and may be one too, but no run showed it to refuse anything.
  - name: CLAUDE_CODE_HOST_SHELL_HANDOFF
    known: [withheld]
    reason: Claude Code keeps it from its tools, hooks and MCP servers, but not from its daemon. Whether it offers a host's
      shell or confines commands to one is not known.
  - name: CLAUDE_CODE_RESUME_TRANSCRIPT_PATH
    known: [withheld]
    reason: Seems to name a transcript to resume from. Claude Code keeps it from its tools, hooks and MCP servers, but not
      from its daemon. Whether a user or only a launcher sets it is not known.
  - name: CLAUDE_CODE_HOST_OPENED_FOLDER
    known: [shed]
    reason: Seems to name a folder that the launching app opened. Claude Code's daemon sheds it and its other children
      inherit it. Whether it widens or narrows which settings count is not known.
  - name: CLAUDE_CODE_IN_CLAUDES_TERMINAL
    known: [shed]
    reason: Seems to mark a terminal that Claude can use, and may hold back a session started there. Claude Code's daemon
      sheds it, its other children inherit it, and no run showed another effect.
  - name: CLAUDE_CODE_STARTER_HOLDS_CHAT_TEXT
    known: [shed]
    reason: Named like the restriction CLAUDE_CODE_STARTER_MAY_HOLD_CONNECTOR_FILE, and may be one too. Claude Code's daemon
      sheds it, and its other children inherit it.
  - names:
      - CLAUDE_CODE_HOST_GATEWAY_KEY_HELPER
      - CLAUDE_CODE_HOST_ROUTES_TO_PROVIDER
    known: []
    reason: Probably a host's word on routing. Alone, each reaches every child and changes nothing in a run. Whether a child
      needs them to reach its model is not known.
  - names:
      - CLAUDE_CODE_HOST_AUTO_COMPACT_WINDOW
      - CLAUDE_CODE_HOST_DROPS_OLD_LIMITS
      - CLAUDE_CODE_HOST_LANGUAGE
    known: []
    reason: Probably preferences that a host passes on. They reach every child and change nothing in a run, and no source
      shows what reads them.
  - names:
      - CLAUDE_CODE_DESKTOP_REQUEST_CARD
      - CLAUDE_CODE_HOST_HONORS_DEFAULT_TO_NO_IN_CHROME
      - CLAUDE_CODE_HOST_REFUSES_OWN_TOOLS_IN_SCRIPTS
    known: []
    reason: Named like a host's word on its prompts and refusals. They reach every child and change nothing in a run, so
      whether they add a check or lift one is not known.
  - name: CLAUDE_CODE_COWORK_LABELS_TYPED_WORDS
    known: []
    reason: Seems to say that Cowork labels what a person typed. It reaches every child and changes nothing in a run outside
      Cowork, and may make Claude Code trust more messages or fewer.
  - names:
      - CLAUDE_AGENTS_RELAUNCH_CHOICES
      - CLAUDE_AGENTS_SELECT_STILL_RUNNING
      - CLAUDE_CODE_BLANK_LAUNCH_ENV
      - CLAUDE_CODE_OWN_APPENDED_PROMPT
    known: []
    reason: By their names, state that Claude Code passes to itself when it restarts. No run showed it to set them, withhold
      them or act on them, and no source has them.
  - names:
      - CLAUDE_CODE_RUNNER_FORWARDER_ORIGIN
      - CLAUDE_CODE_RUNNER_MODEL_BETAS
    known: []
    reason: Seem to describe a runner's way to the model, which a child on that machine may need too. Outside a runner they
      reach every child and change nothing.
  - name: CLAUDE_CODE
    known: [read]
    reason: >-
      cmux drops it as a marker, and a library in Pi takes it for one. No scanned build sets it, so who would is not known.
    link: https://github.com/manaflow-ai/cmux/blob/936c4ac8749e801dee8058765a8d64c4471b3833/scripts/claude-launch-environment-policy.json
  - names:
      - CLAUDE_CODE_SESSION
      - MCP_SESSION_ID
    known: []
    reason: claude-mem drops them as session markers. No scanned build plants either, so who would set them, and for what,
      is not known.
    link: https://github.com/thedotmack/claude-mem/blob/0049f5c42a4fe6ea76c62654f4dc7d9319ebebb5/src/supervisor/env-sanitizer.ts
