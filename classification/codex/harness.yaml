format: 1
profile:
  markers: [CODEX_THREAD_ID, CODEX_SESSION_ID, CODEX_CI]
  foreignProviders: [anthropic]
  subscription:
    # Codex takes a gateway from its configuration file, so no variable shows one.
    - keys: [OPENAI_API_KEY, CODEX_API_KEY]
