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
  - name: CURSOR_REQUEST_ID
    class: identity
    harm: read
    reason: >-
      The id of the request during which Cursor's agent ran a command. Cursor clears an older one before each command,
      but another agent would hand it on.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - names: [CURSOR_AGENT_STORE_FILES_DIR, CURSOR_AGENT_STORE_SHARED_PATHS]
    class: identity
    harm: read
    reason: >-
      Where one Cursor agent keeps the files that it stores and shares. Cursor clears and sets them for each command,
      and under another agent they would lead to that agent's files.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - name: AGENT_TRANSCRIPTS
    class: identity
    harm: read
    reason: >-
      Cursor tells its commands where the project's transcripts are, and another agent's are not among them. Any program
      may use so plain a name, so it goes only beside Cursor's marker.
    beside: [CURSOR_AGENT, CURSOR_CONVERSATION_ID]
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - name: CURSOR_EXTENSION_HOST_ROLE
    class: identity
    harm: reported
    reason: >-
      With this value, the Cursor editor marks the commands of its agent, and detectors take Cursor for the caller. The
      editor's other roles pass.
    values: ['agent-exec']
    link: https://github.com/vercel/vercel/pull/15879
  - names: [CURSOR_PROJECT_DIR, CURSOR_TRANSCRIPT_PATH]
    class: identity
    harm: read
    reason: >-
      Cursor gives a hook its session's workspace and transcript. Hook scripts that serve several agents would act on
      those under an agent that the hook started.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - names: [CURSOR_USER_EMAIL, CURSOR_VERSION]
    class: identity
    harm: read
    reason: >-
      Cursor tells a hook who is signed in and which release is calling. People use such names in their own scripts, so
      they go only beside the hook's workspace.
    beside: [CURSOR_PROJECT_DIR]
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
