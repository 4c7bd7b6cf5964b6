format: 5
profile:
  # Not GROK_AGENT, which users set too. A saved sign-in outranks XAI_API_KEY, so a subscription needs no rule.
  markers: [GROK_SESSION_ID]
  reads:
    - GROK_AGENT_SECRET
    - GROK_TELEMETRY_EVENTS_API_KEY
    - GROK_TELEMETRY_MIXPANEL_TOKEN
    - XAI_API_KEY
