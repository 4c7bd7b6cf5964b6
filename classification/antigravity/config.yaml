format: 1
entries:
  - names: [AGY_LLM_GATEWAY_CA_CERT, AGY_LLM_GATEWAY_URL, AGY_LLM_GATEWAY_WIRE_PROTOCOL]
    class: config
    reason: The route to an organisation's model gateway. Without it, Antigravity asks for a Google sign-in.
    link: https://docs.cloud.google.com/gemini/enterprise/docs/ai-developer-tools/connect-enterprise-gateway?hl=zh-cn
  - name: AGY_ADC_AUTH
    class: config
    reason: Makes Antigravity sign in with Google's default credentials. It is a switch, and holds none.
    link: https://github.com/kurrent-io/kcap-cli/pull/719
  - name: ANTIGRAVITY_APP_DATA_DIR
    class: config
    reason: The folder of Antigravity's conversations. Its commands are given it, but it names no session.
    link: https://github.com/khughitt/relay/blob/0b964b39ad2e4a70d3369627354fe3765296b07c/src/adapters/agy-model.js
