format: 2
entries:
  - names: [CURSOR_API_KEY, CURSOR_AUTH_TOKEN]
    class: login
    reason: >-
      Each signs Cursor's command line in without a browser, and opens the user's Cursor account to whoever holds it.
    link: https://www.developersdigest.tech/reference/cursor-cli/env-vars
  - name: CURSOR_CONFIG_DIR
    class: login
    reason: >-
      The folder of the settings of Cursor's command line, with the record of its account. Orchestrators give each
      account its own.
    link: https://github.com/pingdotgg/t3code/pull/12457
