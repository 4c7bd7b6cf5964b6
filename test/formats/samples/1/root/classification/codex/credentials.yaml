format: 1
entries:
  - name: CODEX_HOME
    class: login
    reason: Holds the sign-in.
    link: https://example.com/home
