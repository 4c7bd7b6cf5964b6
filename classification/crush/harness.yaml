format: 5
profile:
  title: Crush
  launch:
    commands: [crush]
    packages: ['@charmland/crush']
    folders: ['@charmland/crush']
    otherPrograms: [install., lib.]
  markers: [CRUSH]
  clouds:
    - switches: [VERTEXAI_PROJECT]
      needs: [GOOGLE_APPLICATION_CREDENTIALS]
  reads:
    - AIHUBMIX_API_KEY
    - ANTHROPIC_API_KEY
    - AVIAN_API_KEY
    - AWS_BEARER_TOKEN_BEDROCK
    - AZURE_OPENAI_API_KEY
    - BASETEN_API_KEY
    - CEREBRAS_API_KEY
    - CHUTES_API_KEY
    - CORTECS_API_KEY
    - DEEPSEEK_API_KEY
    - FIREWORKS_API_KEY
    - GEMINI_API_KEY
    - GROQ_API_KEY
    - HYPER_API_KEY
    - IONET_API_KEY
    - MINIMAX_API_KEY
    - MOONSHOT_API_KEY
    - NEBIUS_API_KEY
    - NEURALWATT_API_KEY
    - OPENAI_API_KEY
    - OPENCODE_API_KEY
    - OPENROUTER_API_KEY
    - PIONEER_API_KEY
    - SYNTHETIC_API_KEY
    - VENICE_API_KEY
    - VERCEL_API_KEY
    - XAI_API_KEY
    - ZHIPU_API_KEY
