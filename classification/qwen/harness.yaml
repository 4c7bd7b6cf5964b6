format: 5
profile:
  markers: [QWEN_CODE]
  # The keys of its four protocols, of the providers that its sign-in offers, and of the local servers in its guide.
  reads:
    - ANTHROPIC_API_KEY
    - GEMINI_API_KEY
    - GOOGLE_API_KEY
    - OPENAI_API_KEY
    - DASHSCOPE_API_KEY
    - DEEPSEEK_API_KEY
    - MINIMAX_API_KEY
    - MODELSCOPE_API_KEY
    - MOONSHOT_API_KEY
    - OPENROUTER_API_KEY
    - REQUESTY_API_KEY
    - XAI_API_KEY
    - ZAI_API_KEY
    - LMSTUDIO_API_KEY
    - OLLAMA_API_KEY
  clouds:
    # GOOGLE_MODEL names a model only for Vertex AI.
    - switches: [GOOGLE_GENAI_USE_VERTEXAI, GOOGLE_MODEL]
      needs: [GOOGLE_APPLICATION_CREDENTIALS, google_application_credentials]
