format: 1
protected:
  - names:
      - KIMI_API_KEY
      - KIMI_CODE_HOME
      - KIMI_MODEL_API_KEY
      - KIMI_SHARE_DIR
    agents: [kimi, daemon]
    reason: Kimi Code, or the Python kimi-cli, signs in with these.
  - names:
      - KIMI_BASE_URL
      - KIMI_CODE_BASE_URL
      - KIMI_CODE_OAUTH_HOST
      - KIMI_MODEL_BASE_URL
      - KIMI_MODEL_NAME
      - KIMI_MODEL_PROVIDER_TYPE
      - KIMI_OAUTH_HOST
      - KIMI_WEB_FETCH_BASE_URL
      - KIMI_WEB_SEARCH_BASE_URL
    agents: [kimi, daemon]
    reason: They choose where its requests, and so its keys, are sent.
  - names:
      - KIMI_CODE_DANGEROUS_COMMAND_GUARD
      - KIMI_DISABLE_CRON
    agents: [kimi, daemon]
    reason: They limit what Kimi Code may run.
