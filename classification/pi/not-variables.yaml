format: 1
entries:
  - names:
      - PI_AI_VERSION
      - PI_ATTRIBUTION
    class: not-a-variable
    reason: Exports of Pi's model library, which say how it names itself to a provider.
  - names:
      - ANTHROPIC_API_KEY_ENV
      - ANTHROPIC_AUTH_TOKEN_ENV
      - ANTHROPIC_FEDERATION_RULE_ID_ENV
      - ANTHROPIC_IDENTITY_TOKEN_FILE_ENV
      - ANTHROPIC_OAUTH_TOKEN_ENV
      - ANTHROPIC_ORGANIZATION_ID_ENV
      - ANTHROPIC_SERVICE_ACCOUNT_ID_ENV
      - ANTHROPIC_WORKSPACE_ID_ENV
    class: not-a-variable
    reason: Exported constants, each of which holds the name of the variable without this ending.
