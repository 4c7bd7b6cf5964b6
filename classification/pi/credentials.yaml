format: 1
entries:
  - name: PI_CODING_AGENT_DIR
    class: login
    reason: >-
      The folder with Pi's sign-ins for every provider, its settings and its record of trusted projects. Without it Pi
      is signed out or uses another account.
  - name: ANTHROPIC_OAUTH_TOKEN
    class: provider-key
    reason: The token of a Claude subscription, under the name that Pi and its forks read. It outranks the metered key there.
    provider: anthropic
  - name: GOOGLE_CLOUD_API_KEY
    class: provider-key
    reason: A key for Vertex AI, which Pi takes in place of a service account.
    provider: google
  - name: RADIUS_API_KEY
    class: provider-key
    reason: The key of the model gateway that Pi's makers run.
    provider: radius
  - names:
      - ANT_LING_API_KEY
      - LLAMA_API_KEY
      - META_API_KEY
      - MINIMAX_CN_API_KEY
      - QWEN_TOKEN_PLAN_API_KEY
      - QWEN_TOKEN_PLAN_CN_API_KEY
      - QWEN_TOKEN_PLAN_INDIVIDUAL_API_KEY
      - QWEN_TOKEN_PLAN_INDIVIDUAL_CN_API_KEY
      - QWEN_TOKEN_PLAN_TEAM_API_KEY
      - QWEN_TOKEN_PLAN_TEAM_CN_API_KEY
      - TYPESAFE_API_KEY
      - XIAOMI_TOKEN_PLAN_AMS_API_KEY
      - XIAOMI_TOKEN_PLAN_CN_API_KEY
      - XIAOMI_TOKEN_PLAN_SGP_API_KEY
      - ZAI_CODING_CN_API_KEY
    class: provider-key
    reason: Keys of providers that are built into Pi. It offers a provider's models where its key is set.
    provider: catalogue
