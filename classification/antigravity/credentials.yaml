format: 2
entries:
  - name: AGY_LLM_GATEWAY_API_KEY
    class: login
    reason: The key that an organisation's model gateway issues for Antigravity. It takes the place of a Google sign-in.
    link: https://docs.cloud.google.com/gemini/enterprise/docs/ai-developer-tools/connect-enterprise-gateway?hl=zh-cn
