format: 1
protected:
  - names:
      - ANTHROPIC_API_KEY
      - BAILIAN_CODING_PLAN_API_KEY
      - BAILIAN_TOKEN_PLAN_API_KEY
      - DASHSCOPE_API_KEY
      - GEMINI_API_KEY
      - GOOGLE_API_KEY
      - OPENAI_API_KEY
      - QWEN_HOME
    agents: [qwen, daemon]
    reason: Qwen Code signs in with these.
  - names:
      - GOOGLE_CLOUD_PROJECT
      - GOOGLE_MODEL
      - OPENAI_BASE_URL
      - OPENAI_MODEL
      - QWEN_DEFAULT_AUTH_TYPE
      - QWEN_MODEL
      - QWEN_OAUTH
    agents: [qwen, daemon]
    reason: Qwen Code chooses its provider by which of these are set.
  - names: [QWEN_SERVER_TOKEN]
    agents: [qwen, daemon, unknown]
    reason: Without it, qwen serve answers every local user.
  - names: [QWEN_CODE_SYSTEM_SETTINGS_PATH, QWEN_SANDBOX]
    agents: [qwen, daemon]
    reason: An administrator's or a user's restrictions on Qwen Code.
