format: 1
entries:
  - name: GEMINI_CLI_HOME
    class: login
    reason: The home under which Gemini CLI keeps its Google sign-in and its settings. Lost, it falls back to the default
      account.
  - name: GEMINI_API_KEY
    class: provider-key
    reason: The key of the Gemini API. Where it is set, Gemini CLI may choose it over a Google sign-in.
    provider: google
    readBy: [gemini, opencode]
  - name: GOOGLE_API_KEY
    class: provider-key
    reason: >-
      The key that Gemini CLI sends to Vertex AI in express mode, and one of the names under which OpenCode finds a
      Google key. It outranks no sign-in.
    provider: google
    readBy: [gemini, opencode]
  - name: GEMINI_CLI_CUSTOM_HEADERS
    class: provider-key
    reason: >-
      Extra headers for Gemini CLI's model requests. Behind a gateway they often carry its token.
    provider: google
