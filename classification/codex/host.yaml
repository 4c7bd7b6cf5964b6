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
