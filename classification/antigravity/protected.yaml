format: 1
protected:
  - names:
      - AGY_ADC_AUTH
      - AGY_LLM_GATEWAY_API_KEY
      - AGY_LLM_GATEWAY_URL
      - GEMINI_API_KEY
      - GOOGLE_APPLICATION_CREDENTIALS
      - GOOGLE_CLOUD_PROJECT
      - GOOGLE_GEMINI_BASE_URL
    agents: [antigravity, daemon]
    reason: Antigravity signs in, and finds its provider, through these.
