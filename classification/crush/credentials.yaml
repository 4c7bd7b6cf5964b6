format: 2
entries:
  - names: [CRUSH_GLOBAL_CONFIG, CRUSH_GLOBAL_DATA]
    class: login
    reason: >-
      The folders of Crush's global settings, and of the file in which it saves providers' keys and sign-ins. Lost, it
      falls back to the default ones.
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/config/load.go
  - names:
      - ALIBABA_SINGAPORE_API_KEY
      - ALIBABA_US_API_KEY
      - ATLASCLOUD_API_KEY
      - KIMI_CODING_API_KEY
      - QINIUCLOUD_API_KEY
      - ZAI_API_KEY
    class: provider-key
    reason: Keys of providers in Crush's catalogue. Crush offers a provider's models where its key is set.
    provider: catalogue
    link: https://github.com/charmbracelet/catwalk/tree/64dad50ecf880c4cec1b71cfc74e410f8c829a33/internal/providers/configs
  - names:
      - CRUSH_AIHUBMIX_API_KEY
      - CRUSH_ALIBABA_SINGAPORE_API_KEY
      - CRUSH_ALIBABA_US_API_KEY
      - CRUSH_ANTHROPIC_API_KEY
      - CRUSH_ATLASCLOUD_API_KEY
      - CRUSH_AVIAN_API_KEY
      - CRUSH_AZURE_OPENAI_API_KEY
      - CRUSH_BASETEN_API_KEY
      - CRUSH_CEREBRAS_API_KEY
      - CRUSH_CHUTES_API_KEY
      - CRUSH_CORTECS_API_KEY
      - CRUSH_DEEPSEEK_API_KEY
      - CRUSH_FIREWORKS_API_KEY
      - CRUSH_GEMINI_API_KEY
      - CRUSH_GROQ_API_KEY
      - CRUSH_HYPER_API_KEY
      - CRUSH_IONET_API_KEY
      - CRUSH_KIMI_CODING_API_KEY
      - CRUSH_MINIMAX_API_KEY
      - CRUSH_MOONSHOT_API_KEY
      - CRUSH_NEBIUS_API_KEY
      - CRUSH_NEURALWATT_API_KEY
      - CRUSH_OPENAI_API_KEY
      - CRUSH_OPENCODE_API_KEY
      - CRUSH_OPENROUTER_API_KEY
      - CRUSH_PIONEER_API_KEY
      - CRUSH_QINIUCLOUD_API_KEY
      - CRUSH_SYNTHETIC_API_KEY
      - CRUSH_VENICE_API_KEY
      - CRUSH_VERCEL_API_KEY
      - CRUSH_XAI_API_KEY
      - CRUSH_ZAI_API_KEY
      - CRUSH_ZHIPU_API_KEY
    class: provider-key
    reason: >-
      While it loads its providers, Crush takes a variable with CRUSH_ in front in place of the plain one. Users give
      Crush a key of its own that way.
    provider: catalogue
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/config/load.go
