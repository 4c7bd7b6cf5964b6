format: 2
entries:
  - name: QWEN_CODE_SIMPLE
    class: config
    harm: read
    reason: >-
      Set by the user, or by --bare, to start without settings files, hooks and skills. A daemon born in such a session
      would start every later one so.
    link: https://github.com/QwenLM/qwen-code/pull/5395
    modeSwitch: true
    despiteRestriction: >-
      It leaves out one session's extensions, guarding hooks among them, and forbids nothing. Qwen Code's own daemon
      clears it for its sessions, and an agent that is started directly keeps it.
  - name: QWEN_TLS_INSECURE
    class: config
    harm: read
    reason: >-
      Set by the user, or by --insecure, to skip the check of certificates. A daemon born in such a session would skip
      it in every later one.
    modeSwitch: true
    values: ['1']
  - name: QWEN_CODE_MEMORY_PROJECT_SCOPE
    class: config
    reason: >-
      Says whether memory is kept by workspace or by repository. qwen serve sets it for its sessions, with workspace as
      its default.
    residue: true
  - name: QWEN_RUNTIME_DIR
    class: config
    reason: >-
      Where transcripts and logs go. qwen serve sets it for its sessions to the folder that is in effect anyway, and it
      holds no sign-in.
  - names: [QWEN_SERVE_CDP_TUNNEL_OVER_WS, QWEN_SERVE_MCP_BUDGET_MODE, QWEN_SERVE_MCP_CLIENT_BUDGET]
    class: config
    reason: Settings of qwen serve, which it also hands to its sessions in these names.
  - name: QWEN_DAEMON_URL
    class: config
    reason: >-
      Users set it to lead the qwen channel commands to their daemon. The daemon sets it only for a channel's worker,
      which deletes it on reading.
  - name: QWEN_DEBUG_LOG_FILE
    class: config
    reason: Turns on the debug log, as --debug does. Inherited, it only makes another session write a log of its own.
  - name: QWEN_CODE_CUSTOM_SANDBOX_IMAGE
    class: config
    reason: >-
      Repeats, inside a container, the image that the user chose for it. A nested Qwen Code is in that container too.
  - names: [QWEN_CODE_LAUNCHER_PATH, QWEN_CODE_PENDING_COMPILE_CACHE, QWEN_CODE_SCRUB_ELECTRON_RUN_AS_NODE]
    class: config
    reason: >-
      A shim, the launcher or an editor sets each for the Qwen Code that it starts, which deletes it on reading.
  - names: [QWEN_LOCAL_OPEN_DIR, QWEN_SKIP_PREPARE]
    class: config
    reason: >-
      Set for one helper each, the command that opens a terminal on Windows and the install step of a review. No agent
      reads them.
  - name: QWEN_BASE_URL
    class: config
    reason: >-
      The address that goes with QWEN_API_KEY in other programs. Qwen Code sets it for a rival in an arena, and never
      reads it.
  - name: QWEN_CODE_ENTRYPOINT
    class: config
    reason: A label that an embedding app chooses, for the notes that Qwen Code adds to commits. Qwen Code never sets it.
  - name: QWEN_MODEL
    class: config
    reason: The user's choice of model, where OPENAI_MODEL names none.
  - names:
      - DWS_AGENT_PRODUCT
      - AONE_SANDBOX_ID
    class: config
    reason: Qwen Code's channel for DingTalk sets the first and hands on the second, for the dws command alone.
  - name: CLI_VERSION
    class: config
    reason: What Qwen Code's launcher answers to --version. It is cleared only for the check of an update.
  - name: GOOGLE_MODEL
    class: config
    reason: The user's choice of a model on Vertex AI. Qwen Code sets it aside where a flag or a file names one.
sets:
  - lead: QWEN_TLS_INSECURE
    names: [NODE_TLS_REJECT_UNAUTHORIZED]
    harm: read
    reason: >-
      Qwen Code sets it to 0 when it skips the check of certificates. Under a daemon that kept it, no Node program would
      check one.
