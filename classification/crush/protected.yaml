format: 1
protected:
  - names:
      - ANTHROPIC_API_KEY
      - GEMINI_API_KEY
      - HYPER_API_KEY
      - OPENAI_API_KEY
      - CRUSH_GLOBAL_CONFIG
      - CRUSH_GLOBAL_DATA
      - VERTEXAI_LOCATION
      - VERTEXAI_PROJECT
    agents: [crush, daemon]
    reason: Crush finds its providers through these.
  - names: [CRUSH_DISABLE_DEFAULT_PROVIDERS]
    agents: [crush, daemon]
    reason: It limits where Crush may send a prompt.
