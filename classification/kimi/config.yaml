format: 1
entries:
  - names:
      - KIMI_CODE_BASE_URL
      - KIMI_CODE_OAUTH_HOST
    class: config
    reason: >-
      Users point Kimi Code's sign-in and its managed models at another host with these. It also tells a plugin's servers
      the hosts that it uses, which are right for an heir too.
  - name: KIMI_WSL_CLIPBOARD_IMAGE_PATH
    class: config
    reason: Set for the one PowerShell command that saves an image from the clipboard, which starts no children.
  - name: KIMI_MODEL_REASONING_KEY
    class: config
    reason: The name of the field in which a model's answer has its reasoning. It is no credential.
  - name: KIMI_TOKEN_COUNTING_STRATEGY
    class: config
    reason: Chooses how the size of the context is counted. It is no credential.
