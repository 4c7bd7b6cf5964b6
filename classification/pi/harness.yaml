format: 5
profile:
  # A program that embeds Pi sets only the second.
  markers: [PI_CODING_AGENT, PI_SESSION_ID]
  # A stored sign-in outranks every key in the environment, so the subscription policy has nothing to drop.
  reads:
    - AI_GATEWAY_API_KEY
    - ANTHROPIC_API_KEY
    - ANTHROPIC_AUTH_TOKEN
    - ANTHROPIC_CUSTOM_HEADERS
    - ANTHROPIC_IDENTITY_TOKEN
    - ANTHROPIC_IDENTITY_TOKEN_FILE
    - AWS_BEARER_TOKEN_BEDROCK
    - AZURE_OPENAI_API_KEY
    - BASETEN_API_KEY
    - CEREBRAS_API_KEY
    - COPILOT_GITHUB_TOKEN
    - DEEPSEEK_API_KEY
    - FIREWORKS_API_KEY
    - GEMINI_API_KEY
    - GROQ_API_KEY
    - KIMI_API_KEY
    - MINIMAX_API_KEY
    - MISTRAL_API_KEY
    - MOONSHOT_API_KEY
    - NVIDIA_API_KEY
    - OPENAI_API_KEY
    - OPENAI_CUSTOM_HEADERS
    - OPENCODE_API_KEY
    - OPENROUTER_API_KEY
    - TOGETHER_API_KEY
    - XAI_API_KEY
    - XIAOMI_API_KEY
    - ZAI_API_KEY
  # Pi has no switches. Each of these is a setting that the provider needs, and that has hardly another use.
  clouds:
    - switches: [GOOGLE_CLOUD_LOCATION]
      needs: [GOOGLE_APPLICATION_CREDENTIALS, google_application_credentials]
    - switches: [CLOUDFLARE_GATEWAY_ID]
      needs: [CLOUDFLARE_API_KEY]
