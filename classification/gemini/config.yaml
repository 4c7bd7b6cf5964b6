format: 2
entries:
  - name: GEMINI_CLI_AUTH_OVERRIDE
    class: config
    reason: Carries a chosen sign-in method across one relaunch. Gemini CLI deletes it on reading, so only a user's own
      value can be inherited.
  - name: _GEMINI_USER_GCP_PROJECT
    class: config
    reason: >-
      In Cloud Shell, keeps the user's own project while Gemini CLI replaces GOOGLE_CLOUD_PROJECT. A child needs it to
      get that project back.
  - name: GEMINI_CLI_SURFACE
    class: config
    reason: A label for telemetry that users and wrappers choose. It changes no behaviour.
  - name: INK_WORKER
    class: config
    reason: Set for the one process that draws Gemini CLI's screen, which starts no children.
  - names:
      - GEMINI_API_KEY_AUTH_MECHANISM
      - GEMINI_CONTEXT_CALIBRATE_TOKEN_CALCULATIONS
      - GEMINI_DEFAULT_AUTH_TYPE
      - GEMINI_TELEMETRY_USE_CLI_AUTH
    class: config
    reason: Plain settings. Gemini CLI keeps them from its MCP servers only because their names hold KEY, TOKEN or AUTH.
  - name: GEMINI_CLI_TRUST_WORKSPACE
    class: config
    reason: >-
      Users set it to trust or distrust whichever folder Gemini CLI runs in, and a headless run stops without that
      trust. Gemini CLI sets it to true for --skip-trust, and a daemon born in that session would trust every later
      folder. A distrust always stays.
    harm: read
    modeSwitch: true
    values: ['true']
  - name: GEMINI_CLI_IDE_PID
    class: config
    reason: >-
      Users export it to choose the editor that Gemini CLI connects to, in place of a search among its parent processes.
      Gemini CLI never sets it.
  - name: GEMINI_MODEL
    class: config
    reason: >-
      The user's choice of model, for Gemini CLI and Qwen Code. The second sets it aside where a flag or a file names
      one.
