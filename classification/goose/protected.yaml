format: 1
protected:
  - names:
      - ANTHROPIC_API_KEY
      - GOOGLE_API_KEY
      - OPENAI_API_KEY
      - GOOSE_DISABLE_KEYRING
      - GOOSE_MODEL
      - GOOSE_PATH_ROOT
      - GOOSE_PROVIDER
      - GOOSE_PROVIDER__API_KEY
      - GOOSE_PROVIDER__HOST
    agents: [goose, daemon]
    reason: Goose finds its provider through these.
  - names: [GOOSE_ALLOWLIST, GOOSE_MODE, SECURITY_PROMPT_ENABLED]
    agents: [goose, daemon]
    reason: They limit what Goose may load and run.
