format: 5
profile:
  # Its tool shell gets no name of its own, so nothing tells its NO_COLOR from the user's. KIMI_PLUGIN_ROOT must not stand
  # here: a plugin's hook has it beside the user's own values.
  markers: []
  # From release 2, `api_key_env` in its configuration can name any variable. These are the keys of the kinds of
  # provider that it has built in, and the passwords of its own servers.
  reads:
    - ANTHROPIC_API_KEY
    - GEMINI_API_KEY
    - GOOGLE_API_KEY
    - KIMI_API_KEY
    - KIMI_CODE_PASSWORD
    - KIMI_WEB_SESSION_TOKEN
    - MOONSHOT_API_KEY
    - OPENAI_API_KEY
    - VIS_AUTH_TOKEN
  # Vertex AI is chosen in its configuration, so only the location that Google's SDK reads can hint at it.
  clouds:
    - switches: [GOOGLE_CLOUD_LOCATION]
      needs: [GOOGLE_APPLICATION_CREDENTIALS, google_application_credentials]
