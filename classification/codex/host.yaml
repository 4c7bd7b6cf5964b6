format: 2
entries:
  - name: CODEX_INTERNAL_ORIGINATOR_OVERRIDE
    class: host
    harm: run
    reason: >-
      An app that launches Codex, such as the desktop app, sets it to its own name. A nested Codex that inherits it
      claims that origin in its requests and in its saved sessions.
    link: https://github.com/justrach/devswarm/issues/390
  - name: CODEX_SHELL
    class: host
    harm: reported
    reason: >-
      Comes with the shell of a Codex task, though the command line's builds don't have it. It is one of four inherited
      names that together can make a nested Codex attach to the parent's task or hang.
    link: https://github.com/Alishahryar1/free-claude-code/pull/1055
  - names:
      - CODEX_MANAGED_BY_BUN
      - CODEX_MANAGED_BY_NPM
      - CODEX_MANAGED_BY_PNPM
      - CODEX_MANAGED_BY_VITE_PLUS
      - CODEX_MANAGED_PACKAGE_ROOT
    class: host
    harm: read
    reason: >-
      The npm launcher tells its binary how and where it was installed, and does so anew at each start. Inherited from a
      session, they make another install of Codex misreport its origin and offer the wrong update command.
    beside: [CODEX_THREAD_ID, CODEX_SESSION_ID]
