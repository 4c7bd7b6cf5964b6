format: 1
profile:
  markers: [GEMINI_CLI, GEMINI_CLI_IN_SHELL]
  subscription:
    - keys: [GEMINI_API_KEY]
      unless: [GOOGLE_GEMINI_BASE_URL]
  clouds:
    - switches: [GOOGLE_GENAI_USE_VERTEXAI]
      needs:
        - GOOGLE_APPLICATION_CREDENTIALS
        - google_application_credentials
    - switches: [GOOGLE_GENAI_USE_GCA]
      needs:
        - GOOGLE_APPLICATION_CREDENTIALS
        - google_application_credentials
        - GOOGLE_CLOUD_ACCESS_TOKEN
