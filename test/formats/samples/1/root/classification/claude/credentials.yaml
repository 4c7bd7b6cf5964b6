format: 1
entries:
  - name: CLAUDE_CODE_OAUTH_TOKEN
    class: login
    reason: The sign-in.
  - name: GH_TOKEN
    class: secret
    reason: A forge's token.
