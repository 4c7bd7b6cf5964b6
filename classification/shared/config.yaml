format: 2
entries:
  - names:
      - BUN_FEATURE_FLAG_HOT_CODE_HUGE_PAGES
      - BUN_JSC_percentCPUPerMBForEdenTimer
      - BUN_JSC_percentCPUPerMBForFullTimer
      - BUN_JSC_useFTLJIT
    class: config
    reason: Tuning of Bun's compiler, collector and memory. Claude Code notes which were set at its start, and can keep them
      from its subprocesses.
  - names:
      - AZURE_CLIENT_ID
      - AZURE_TENANT_ID
    class: config
    reason: Say which Azure application and tenant to sign in to, and are no secrets. Gemini CLI can hide them from its
      tools; an agent on Azure needs them.
  - name: NODE_USE_ENV_PROXY
    class: config
    reason: Makes Node obey the proxy variables. Claude Code sets it inside its sandbox, whose proxy a child must go on using.
  - names:
      - OTEL_LOG_ASSISTANT_RESPONSES
      - OTEL_LOG_RAW_API_BODIES
      - OTEL_LOG_TOOL_CONTENT
      - OTEL_LOG_TOOL_DETAILS
      - OTEL_LOG_USER_PROMPTS
    class: config
    reason: Say how much of a conversation goes into telemetry. A user or an administrator chooses them, and Claude Code
      also sets them from its own telemetry settings.
  - name: BUN_CRASH_REPORT_URL
    class: config
    reason: Where Bun sends crash reports; an empty value turns them off. Claude Code screens it in a settings file's
      variables, and honours the opt-out.
  - name: SHLVL
    class: config
    reason: A shell's count of how deep it is nested. Every shell sets it anew, and it names no session.
  - names:
      - COMMONPROGRAMFILES(X86)
      - PROGRAMFILES(X86)
    class: config
    reason: Windows' folders for 32-bit programs, in the capitals in which Claude Code lists them among the names that it
      lets through.
  - name: RIPGREP_CONFIG_PATH
    class: config
    reason: The user's configuration file for ripgrep. Claude Code clears it, along with shell start-up files, for some
      commands of its own.
  - name: RestoreAdditionalProjectFallbackFolders
    class: config
    reason: An MSBuild property that adds a folder of NuGet packages. Claude Code sets it for sandboxed commands, whose
      builds would miss their packages without it.
  - names:
      - CONNECTION_STRING
      - DATABASE_URL
      - DB_URI
    class: config
    reason: Addresses of a project's databases, which Gemini CLI can hide from its tools. A value may hold a password, but
      the name doesn't say so, and a project's tests need it.
  - names:
      - CLIENT_ID
      - FIREBASE_PROJECT_ID
      - GOOGLE_CLOUD_ACCOUNT
      - TWILIO_ACCOUNT_SID
    class: config
    reason: Name an application or an account at some service, and are no secrets. Gemini CLI can hide them from its tools.
  - name: USE_GITHUB_TOKEN
    class: config
    reason: >-
      A switch of OpenCode's GitHub action, true or false, for using the workflow's own token. It holds none.
  - name: GOOGLE_GEMINI_BASE_URL
    class: config
    reason: >-
      A gateway in front of the Gemini API, which takes the API key. Google's own address is no gateway.
    defaults: [https://generativelanguage.googleapis.com, https://generativelanguage.googleapis.com/]
  - name: GH_NO_UPDATE_NOTIFIER
    class: config
    reason: Kimi Code sets it for its own call of gh, so that no notice disturbs the output. Users set it too.
  - name: OPENAI_MODEL
    class: config
    reason: The user's choice of model at an OpenAI-compatible provider.
