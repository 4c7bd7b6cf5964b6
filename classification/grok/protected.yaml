format: 1
protected:
  - names:
      - GROK_AUTH
      - GROK_AUTH_PATH
      - GROK_AUTH_PROVIDER_COMMAND
      - GROK_CODE_XAI_API_KEY
      - GROK_DEPLOYMENT_KEY
      - GROK_HOME
      - GROK_OIDC_CLIENT_ID
      - GROK_OIDC_ISSUER
      - XAI_API_KEY
    agents: [grok, daemon]
    reason: Grok signs in with these.
  - names: [GROK_CLI_CHAT_PROXY_BASE_URL, GROK_EXTRA_CA_BUNDLE, GROK_MODELS_BASE_URL, GROK_XAI_API_BASE_URL]
    agents: [grok, daemon]
    reason: They say where Grok's requests go, and whom to trust on the way.
  - names: [GROK_DISABLE_API_KEY_AUTH, GROK_FOLDER_TRUST, GROK_SANDBOX, __GROK_INSIDE_BWRAP]
    agents: [grok, daemon]
    reason: They limit what Grok may do.
