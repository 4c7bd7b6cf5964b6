format: 2
entries:
  - name: CURSOR_AGENT
    class: identity
    harm: reported
    reason: >-
      Cursor's agent sets it for its commands. A Codex that inherits it is taken for Cursor by the tooling around it.
    link: https://github.com/kunchenguid/firstmate/pull/2677
  - name: CURSOR_INVOKED_AS
    class: identity
    harm: reported
    reason: >-
      The name by which Cursor's command line was started. Tooling that detects Cursor by it mistakes a child agent for
      Cursor too.
    link: https://github.com/kunchenguid/firstmate/pull/2677
  - name: CURSOR_CONVERSATION_ID
    class: identity
    harm: reported
    reason: >-
      Cursor gives its agent's shell the id of the conversation. Scripts that adopt it as their session's id would file
      another agent's work under that conversation.
    link: https://github.com/gleanwork/glean-plugins-vnext/pull/12
