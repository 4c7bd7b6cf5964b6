format: 5
profile:
  title: Goose
  launch:
    # The migration tool pressly/goose has the same command, and only its arguments tell it apart.
    commands: [goose, goosed]
    packages: ['@aaif/goose']
    folders: ['@aaif/goose']
  markers: [GOOSE_TERMINAL]
  reads:
    - AIMLAPI_API_KEY
    - AI_GATEWAY_API_KEY
    - ANTHROPIC_API_KEY
    - ANTHROPIC_CUSTOM_HEADERS
    - AWS_BEARER_TOKEN_BEDROCK
    - AZURE_OPENAI_API_KEY
    - CEREBRAS_API_KEY
    - DASHSCOPE_API_KEY
    - DEEPSEEK_API_KEY
    - EMPIRIOLABS_API_KEY
    - FIREWORKS_API_KEY
    - GOOGLE_API_KEY
    - GOOSE_SERVER__SECRET_KEY
    - GROQ_API_KEY
    - INCEPTION_API_KEY
    - LMSTUDIO_API_KEY
    - LYNKR_API_KEY
    - META_MODEL_API_KEY
    - MINIMAX_API_KEY
    - MISTRAL_API_KEY
    - MOONSHOT_API_KEY
    - NEARAI_API_KEY
    - NOVITA_API_KEY
    - NVIDIA_API_KEY
    - OPENAI_API_KEY
    - OPENAI_CUSTOM_HEADERS
    - OPENCODE_API_KEY
    - OPENROUTER_API_KEY
    - OPPER_API_KEY
    - ORCAROUTER_API_KEY
    - OVHCLOUD_API_KEY
    - PERPLEXITY_API_KEY
    - SAKANA_API_KEY
    - SALAD_CLOUD_API_KEY
    - SECURITY_PROMPT_CLASSIFIER_TOKEN
    - TOGETHER_API_KEY
    - TRUSTEDROUTER_API_KEY
    - VENICE_API_KEY
    - XAI_API_KEY
    - ZHIPU_API_KEY
