format: 5
entries:
  - name: COPILOT_GITHUB_TOKEN
    class: login
    reason: >-
      The GitHub token that is meant for Copilot alone, and that outranks GH_TOKEN and GITHUB_TOKEN. Copilot keeps it
      from its own commands.
  - name: COPILOT_HOME
    class: login
    reason: >-
      The folder with Copilot's settings and, where there is no keychain, its sign-in. Without it Copilot is signed out
      or uses another account.
    despiteRestriction: >-
      Copilot and a daemon keep it. The trace named an empty folder, which lists no trusted project. A Copilot that
      another agent starts goes by the list in the user's default folder.
  - names:
      - COPILOT_PROVIDER_API_KEY
      - COPILOT_PROVIDER_API_KEY_COMMAND
      - COPILOT_PROVIDER_BEARER_TOKEN
      - COPILOT_PROVIDER_GHES_TOKEN
      - COPILOT_PROVIDER_HEADERS
    class: login
    reason: How Copilot signs in to a model provider of the user's choice. No other agent reads these names.
  - name: COPILOT_SDK_AUTH_TOKEN
    class: login
    reason: The Copilot SDK hands its app's GitHub token to the Copilot that it starts in this.
  - name: COPILOT_CONNECTION_TOKEN
    class: login
    reason: What a client must show to a Copilot that listens on a port. Without it that server takes any client.
    guardsServer: true
  - names:
      - GITHUB_COPILOT_AGENT_GITHUB_TOKEN
      - GITHUB_COPILOT_API_TOKEN
      - GITHUB_COPILOT_GITHUB_TOKEN
      - GITHUB_COPILOT_INFERENCE_TOKEN
    class: login
    reason: Tokens with which a job signs Copilot in to GitHub and to its model API. Copilot keeps them from its commands.
  - names: [CAPI_HMAC_KEY, CAPI_HMAC_KEY_OVERRIDE, COPILOT_HMAC_KEY]
    class: login
    reason: A key with which an integration signs Copilot's requests to its model API, in place of a user's token.
  - names: [COPILOT_AGENT_REQUEST_HEADERS, COPILOT_LOKI_TOKEN, COPILOT_LOKI_TOKEN_COMMAND, COPILOT_MC_ACCESS_TOKEN]
    class: login
    reason: Copilot's own credentials for the services behind it, such as the one that keeps remote sessions.
  - names: [CAPI_OAUTH_TOKEN_ASKPASS, GITHUB_ASKPASS]
    class: secret
    reason: A program that prints the token with which Copilot signs in. Whoever has its name can run it too.
  - names:
      - AIP_SWE_AGENT_TOKEN
      - BLACKBIRD_API_TOKEN
      - BLACKBIRD_AUTH_METIS_API_KEY
      - BLACKBIRD_AUTH_MODEL_BASED_RETRIEVAL_TOKEN
      - CAPI_PROD_KEY
      - COPILOTD_GIT_CLONE_TOKEN
      - GITHUB_COPILOT_OIDC_MCP_TOKEN
      - GITHUB_MCP_SERVER_TOKEN
      - GITHUB_VERIFICATION_TOKEN
    class: secret
    reason: >-
      Credentials for what Copilot works with, such as code search, cloning and MCP servers. Other programs may need
      them, so they pass unless strict is on.
