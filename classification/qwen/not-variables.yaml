format: 1
entries:
  - names:
      - ARENA_AGENT_CLIENT
      - CLAUDE_CONVERTER
      - GEMINI_CONVERTER
      - GEMINI_STREAM
      - OPENAI_ERROR
      - OPENAI_LOGGER
      - OPENAI_PIPELINE
      - QWEN_CODE_CHAT
      - QWEN_IGNORE
      - QWEN_LOGGER
      - QWEN_OAUTH_PROGRESS
      - TEAM_MEMORY_SECRET_GUARD
    class: not-a-variable
    reason: Labels in Qwen Code's debug log.
  - name: QWEN_OAUTH_DYNAMIC_TOKEN
    class: not-a-variable
    reason: The word that stands in for a key while the sign-in is by OAuth.
  - names:
      - MISSING_API_KEY
      - NO_REFRESH_TOKEN
      - PIXELS_PER_TOKEN
    class: not-a-variable
    reason: Two codes of errors, and a constant of the counter of tokens.
