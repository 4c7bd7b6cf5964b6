format: 1
protected:
  - names:
      - ANTHROPIC_API_KEY
      - ANTHROPIC_OAUTH_TOKEN
      - COPILOT_GITHUB_TOKEN
      - GEMINI_API_KEY
      - OPENAI_API_KEY
      - OPENCODE_API_KEY
      - PI_CODING_AGENT_DIR
      - PI_RADIUS_GATEWAY
      - RADIUS_API_KEY
    agents: [pi, daemon]
    reason: Pi finds its providers through these.
  - names:
      - PI_CODING_AGENT_SESSION_DIR
      - PI_OFFLINE
      - PI_PACKAGE_DIR
    agents: [pi, daemon]
    reason: They say where Pi keeps its files, and whether it may use the network.
