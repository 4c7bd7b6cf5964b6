format: 2
entries:
  - name: KIMI_CODE_HOME
    class: login
    reason: >-
      The folder with Kimi Code's sign-in, and with a configuration that holds providers' keys. Lost, it falls back to
      the default account. Kimi Code also sets it for plugins, to the folder that it uses.
    despiteRestriction: >-
      Kimi Code and a daemon keep it. The trace named an empty folder, in which no project is trusted yet. A Kimi Code
      that another agent starts goes by the user's default folder, and by the trust that was given there.
  - name: KIMI_SHARE_DIR
    class: login
    reason: The folder in which the Python kimi-cli keeps its sign-in, and from which Kimi Code imports that program's data.
  - names:
      - KIMI_MODEL_API_KEY
      - KIMI_MODEL_BASE_URL
      - KIMI_MODEL_NAME
      - KIMI_MODEL_PROVIDER_TYPE
    class: provider-key
    reason: >-
      Together they give Kimi Code a model and its key, so they go or stay together. With the name and no key it can't
      run, even if signed in, and without the address it sends the key elsewhere.
    provider: kimi-model
  - name: KIMI_CODE_CUSTOM_HEADERS
    class: provider-key
    reason: Extra headers for Kimi Code's model requests, which can hold a gateway's token.
    provider: kimi-model
  - name: KIMI_REGISTRY_API_KEY
    class: provider-key
    reason: The key with which Kimi Code imports providers from a registry, and which it then stores for them.
    provider: kimi-model
  - name: VERTEXAI_API_KEY
    class: provider-key
    reason: Kimi Code's name for a key of Vertex AI.
    provider: google
  - names:
      - KIMI_WEB_FETCH_API_KEY
      - KIMI_WEB_SEARCH_API_KEY
    class: provider-key
    reason: Keys of the services behind Kimi Code's tools that search and fetch the web.
    provider: search
  - name: KIMI_CODE_PASSWORD
    class: secret
    reason: The user's password for the server of `kimi web`, which accepts it beside its own token.
  - name: KIMI_WEB_SESSION_TOKEN
    class: secret
    reason: The token of the Python kimi-cli's web server, which puts it into its own environment and reads it from there.
    link: https://github.com/MoonshotAI/kimi-cli/blob/main/src/kimi_cli/web/app.py
  - name: VIS_AUTH_TOKEN
    class: secret
    reason: The token of Kimi Code's session viewer, which needs one to listen beyond the loopback.
