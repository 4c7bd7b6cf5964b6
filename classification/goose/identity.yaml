format: 2
entries:
  - name: GOOSE_TERMINAL
    class: identity
    harm: reported
    reason: >-
      Goose sets it for its commands. Users' start-up files test it to change the shell for Goose, and would do so under
      another agent or for a person.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: AGENT_SESSION_ID
    class: identity
    harm: reported
    reason: >-
      Goose gives its commands and extensions the session's id, and recipes keep their files under it. With a stale one
      they work in another session's. Goose often sets no other marker, so it goes wherever it is.
    link: https://github.com/aaif-goose/goose/pull/10428
  - name: GOOSE_SESSION_ID
    class: identity
    harm: reported
    reason: >-
      With it, older releases tie a terminal to one Goose session. A shell that inherits it would log its commands into
      that session.
    link: https://github.com/aaif-goose/goose/pull/5887
