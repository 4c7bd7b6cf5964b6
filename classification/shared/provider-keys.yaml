format: 1
entries:
  - name: OPENAI_API_KEY
    class: provider-key
    reason: >-
      OpenAI's metered key. Claude Code has no use for it. Codex offers it at sign-in, and sends it to a provider whose
      configuration names it.
    provider: openai
    readBy: [codex, opencode]
  - name: AZURE_OPENAI_API_KEY
    class: provider-key
    reason: The key of an Azure OpenAI resource, and the name that Codex's users commonly give as their provider's env_key.
    provider: azure
    readBy: [codex, opencode]
  - name: AWS_BEARER_TOKEN_BEDROCK
    class: provider-key
    reason: A key for Amazon Bedrock alone. Codex and OpenCode read it with no switch in the environment; Claude Code needs
      it only with its Bedrock switch.
    provider: aws
    readBy: [codex, opencode]
  - name: OPENAI_CUSTOM_HEADERS
    class: provider-key
    reason: >-
      Extra headers that OpenAI's SDK adds to its requests, which at many gateways are the credential.
    provider: openai
    readBy: [opencode]
  - names:
      - GOOGLE_GENAI_ACCESS_TOKEN
      - GOOGLE_GENAI_API_KEY
    class: provider-key
    reason: What a part of Google's SDK falls back on when its caller passes no credential.
    provider: google
  - names:
      - MIMO_API_KEY
      - XIAOMI_MIMO_API_KEY
    class: provider-key
    reason: Names that users give to a key of Xiaomi's models. Qwen Code knows them only to label its telemetry.
    provider: xiaomi
