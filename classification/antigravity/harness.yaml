format: 5
profile:
  title: Antigravity
  launch:
    # `antigravity` starts the editor.
    commands: [agy, agy_acp_server, agy_acp_server.par]
  markers: [ANTIGRAVITY_AGENT]
  clouds:
    - switches: [AGY_ADC_AUTH]
      needs: [GOOGLE_APPLICATION_CREDENTIALS]
  reads: [GEMINI_API_KEY, GOOGLE_API_KEY]
