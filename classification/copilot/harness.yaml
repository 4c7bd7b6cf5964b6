format: 5
profile:
  # Its MCP servers get the last two, and not the first.
  markers: [COPILOT_CLI, COPILOT_AGENT_SESSION_ID, COPILOT_CLI_BINARY_VERSION]
  reads: [CAPI_OAUTH_TOKEN_ASKPASS, GITHUB_ASKPASS]
  clouds:
    # It reads a provider's own key only with this switch. Its documented way is COPILOT_PROVIDER_API_KEY.
    - switches: [COPILOT_ENABLE_ALT_PROVIDERS]
      needs: [ANTHROPIC_API_KEY, AZURE_OPENAI_API_KEY, OPENAI_API_KEY]
