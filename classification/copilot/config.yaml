# Settings that Copilot CLI also sets, removes or withholds, or that look like more than a setting.
format: 3
entries:
  - names:
      - COPILOT_PROVIDER_AZURE_API_VERSION
      - COPILOT_PROVIDER_BASE_URL
      - COPILOT_PROVIDER_GHES_HOST
      - COPILOT_PROVIDER_MAX_OUTPUT_TOKENS
      - COPILOT_PROVIDER_MAX_PROMPT_TOKENS
      - COPILOT_PROVIDER_MODEL_ID
      - COPILOT_PROVIDER_MODEL_LIMITS_ID
      - COPILOT_PROVIDER_TRANSPORT
      - COPILOT_PROVIDER_TYPE
      - COPILOT_PROVIDER_WIRE_API
      - COPILOT_PROVIDER_WIRE_MODEL
    class: config
    reason: >-
      The user's own model provider. Copilot keeps most of these from its commands, but a Copilot that loses them sends
      the code to GitHub's models instead.
  - names:
      - COPILOT_API_URL
      - COPILOT_FEEDBACK_API_URL
      - COPILOT_INTEGRATION_ID_OVERRIDE
      - GITHUB_COPILOT_INTEGRATION_ID
    class: config
    reason: The route to Copilot's API, and the integration to which its token was issued. They belong with that token.
  - names:
      - COPILOT_AGENT_ACTOR
      - COPILOT_AGENT_ACTOR_ID
      - COPILOT_AGENT_ACTOR_TYPE
      - COPILOT_AGENT_EVENT_TYPE
      - COPILOT_AGENT_EVENT_URL
      - COPILOT_AGENT_MODEL
      - COPILOT_AGENT_PROMPT
      - COPILOT_AGENT_PUSH
      - COPILOT_AGENT_REASONING_EFFORT
      - COPILOT_AGENT_USE_CCR
      - COPILOT_AGENT_USE_CODEQL
      - COPILOT_AGENT_USE_DEPENDENCY_VULN
      - COPILOT_AGENT_USE_GIT_PROXY
      - COPILOT_AGENT_USE_SECRET_SCANNING
      - GITHUB_COPILOT_MCP_JSON_FROM_INPUT
      - GITHUB_GIT_PROXY_PORT
      - GITHUB_TOKEN_VARNAME
    class: config
    reason: >-
      What a job of Copilot's cloud agent is to do, for whom, and with which checks. Copilot keeps them from its
      commands. They name no session, and some of them limit it.
  - names:
      - COPILOT_ENABLE_TEST_PROMPT_INJECTION
      - COPILOT_TEST_INJECTED_MEMORIES
      - COPILOT_TEST_INJECTED_MEMORY_PROMPT
      - COPILOT_TEST_INJECTED_SCOPED_MEMORIES_JSON
      - COPILOT_TEST_INJECTED_STORE_MEMORY_PROMPT
    class: config
    reason: Made-up memories for Copilot's own tests, which it keeps from its commands. Only a tester sets them.
  - names:
      - COPILOT_DISABLE_KEYTAR
      - COPILOT_OTEL_ENABLED
      - COPILOT_OTEL_EXPORTER_TYPE
      - COPILOT_OTEL_FILE_EXPORTER_PATH
      - COPILOT_OTEL_SOURCE_NAME
      - COPILOT_RUNTIME_PROCESS_FILE_LOGGING
    class: config
    reason: Settings for the keychain, telemetry and logs, which the Copilot SDK also sets from its app's options.
  - names: [COPILOT_DYNAMIC_RETRIEVAL_MCP, COPILOT_DYNAMIC_RETRIEVAL_SKILLS, PLAIN_DIFF]
    class: config
    reason: Preferences that Copilot also sets from its flags and its settings file. No child is confined or misled by them.
  - names: [COPILOT_BROWSER_EXECUTABLE, COPILOT_CLI_PATH, COPILOT_MEDIAREMOTE_ADAPTER_DIR, COPILOT_PKG_CACHE_HOME]
    class: config
    reason: >-
      Say where Copilot or one of its parts lies. Users set them, and Copilot fills them in for some of its helpers.
  - name: COPILOT_ENABLE_ALT_PROVIDERS
    class: config
    reason: Lets Copilot call Anthropic, OpenAI or Azure directly, with that provider's own key.
  - name: COPILOT_FORCE_WINDOWS_HIDE
    class: config
    reason: Copilot sets it for its background processes, so that their commands open no console on Windows.
  - names: [COPILOT_CLI_VERSION, COPILOT_DEBUG_ENTRA_BROKER_URL]
    class: config
    reason: A developer's overrides, which Copilot removes only where it finds them unusable.
  - names: [CAPI_INTEGRATION_ID, FOUNDRY_LOCAL_NUGET_FEEDS]
    class: config
    reason: Settings of Copilot's code reviewer and of its installer for voice models, which it sets for those alone.
  - name: SECURITY_REVIEW_GENERIC_SECRETS
    class: config
    reason: A feature flag of Copilot's security review, which is only named like a credential.
  - names: [COPILOT_AGENT_INJECTED_SECRET_NAMES]
    class: config
    reason: The names of a job's secrets, without their values. Copilot needs them to know what to hide.
  - name: SECRET_SCANNING_URL
    class: config
    reason: The address of GitHub's service that looks for leaked secrets. It holds none.
  - name: COPILOT_RUNTIME_OOP
    class: config
    reason: A user's switch that runs Copilot's native part in a process of its own. Copilot only ever removes it.
undetermined:
  - names: [COPILOT_AGENT_PREVIOUS_SESSION_IDS, COPILOT_TRACE_PARENT, GITHUB_COPILOT_INTERACTION_ID]
    known: [literal, read, withheld, sent]
    reason: >-
      They tie a job's requests together. Copilot never sets them, and a launcher may give them to a Copilot on purpose.
  - name: COPILOT_CLI_POLICY_HELPER
    known: [read]
    reason: It belongs to the program that supplies an organisation's policy. Who sets it is not known.
