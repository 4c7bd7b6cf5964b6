format: 1
protected:
  - names:
      - COPILOT_GITHUB_TOKEN
      - COPILOT_HOME
      - COPILOT_PROVIDER_API_KEY
      - COPILOT_PROVIDER_API_KEY_COMMAND
      - COPILOT_PROVIDER_BEARER_TOKEN
      - COPILOT_PROVIDER_HEADERS
      - COPILOT_SDK_AUTH_TOKEN
      - GH_TOKEN
      - GITHUB_COPILOT_API_TOKEN
      - GITHUB_TOKEN
    agents: [copilot, daemon]
    reason: Copilot CLI signs in with these.
  - names:
      - COPILOT_API_URL
      - COPILOT_GH_HOST
      - COPILOT_MODEL
      - COPILOT_PROVIDER_BASE_URL
      - COPILOT_PROVIDER_TYPE
      - GH_HOST
    agents: [copilot, daemon]
    reason: They choose Copilot's server and model, and so who sees the code and who is billed.
  - names: [COPILOT_CONNECTION_TOKEN, COPILOT_OFFLINE, COPILOT_PLUGIN_DIR_ONLY]
    agents: [copilot, daemon]
    reason: Without them Copilot serves any client, goes online, or loads more plugins.
