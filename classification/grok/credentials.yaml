format: 2
entries:
  - name: GROK_HOME
    class: login
    reason: >-
      The folder that holds Grok's sign-in and its configuration. Without it Grok is signed out or uses another account;
      no other agent needs to find it.
  - names: [GROK_AUTH, GROK_AUTH_PATH]
    class: login
    reason: Grok's saved sign-in as JSON, and the file that holds it. Grok keeps both from its own credential helpers.
  - name: GROK_DEPLOYMENT_KEY
    class: login
    reason: Signs Grok in to a company's deployment, and fetches that company's policy. Only Grok can use it.
  - name: GROK_CODE_XAI_API_KEY
    class: provider-key
    reason: The earlier name of XAI_API_KEY, which Grok still falls back on.
    provider: xai
  - name: GROK_API_KEY
    class: provider-key
    reason: >-
      An xAI key for the community's command lines that are also called grok. Detection can't tell those from xAI's by
      the command, so Grok keeps it for them.
    link: https://github.com/superagent-ai/grok-cli
    provider: xai
  - name: GROK_AGENT_SECRET
    class: secret
    reason: >-
      The token that clients show to Grok's WebSocket server. Without it the server makes up another, and turns them away.
  - names: [GROK_TELEMETRY_EVENTS_API_KEY, GROK_TELEMETRY_MIXPANEL_TOKEN]
    class: secret
    reason: Keys for an operator's own collectors of Grok's usage events. They serve nothing else, so Grok keeps them.
  - names: [GROK_AUTH_PROVIDER_ACCESS_TOKEN, GROK_AUTH_PROVIDER_REFRESH_TOKEN]
    class: secret
    reason: Grok hands a credential helper its last tokens in them, to be refreshed. It doesn't read them itself.
  - names: [GROK_ALPHA_TEST_KEY, GROK_INTERNAL_OTLP_HEADERS, GROK_TRACE_UPLOAD_CREDENTIALS_FILE]
    class: secret
    reason: Credentials for test and trace services, which Grok keeps from its credential helpers. It signs in without them.
  - name: SPIFFE_EXEC_TOKEN_FILE
    class: secret
    reason: Names the file with a workload's identity token, which Grok's build reads beside the address of a SPIFFE agent.
