# The four families, future members included, and the members that need a word of their own.
format: 1
entries:
  - family: CLAUDE_CODE_SESSION_
    class: identity
    reason: >-
      Facts about one session, such as its origin, age, owner and log, set by whatever launched it. An heir reports them
      as its own.
    matches:
      - CLAUDE_CODE_SESSION_BEGAN_AS_COPY
      - CLAUDE_CODE_SESSION_CREATED_AT_MS
      - CLAUDE_CODE_SESSION_LOG
      - CLAUDE_CODE_SESSION_NAMED_BY_PERSON
      - CLAUDE_CODE_SESSION_ORIGIN
      - CLAUDE_CODE_SESSION_OWNER
    nearMisses:
      - CLAUDE_CODE_FORCE_SESSION_PERSISTENCE
      - CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS
      - CLAUDE_CODE_SESSIONS_OAUTH_TOKEN
      - CLAUDE_CODE_SESSION_START_ANNOUNCEMENTS_BEFORE_PROMPT
  - family: CLAUDE_CODE_REMOTE_SESSION_
    class: identity
    reason: >-
      The id and origin of a cloud session, set by the worker that runs it. An heir stamps its requests with that id and
      links its commits to that session.
    matches: [CLAUDE_CODE_REMOTE_SESSION_ID, CLAUDE_CODE_REMOTE_SESSION_ORIGIN, CLAUDE_CODE_REMOTE_SESSION_UUID]
    nearMisses: [CLAUDE_CODE_REMOTE, CLAUDE_CODE_REMOTE_MEMORY_DIR, CLAUDE_CODE_REMOTE_SETTINGS_PATH]
  - family: CLAUDE_CODE_BRIDGE_
    class: identity
    reason: >-
      What Remote Control tells the one session that it serves (its id, owner, folder and permission mode). Claude Code
      resets these for each session that it starts, and an heir would pass for the served one.
    matches:
      - CLAUDE_CODE_BRIDGE_CHILD_ARTIFACT
      - CLAUDE_CODE_BRIDGE_CHILD_AUTO_DEFAULT
      - CLAUDE_CODE_BRIDGE_CHILD_CLI_ENTRYPOINT
      - CLAUDE_CODE_BRIDGE_CHILD_MACHINE_SETTINGS
      - CLAUDE_CODE_BRIDGE_CHILD_PROJECTS_ENTRYPOINT
      - CLAUDE_CODE_BRIDGE_CHILD_START_DIR
      - CLAUDE_CODE_BRIDGE_MCP_CARRIER
      - CLAUDE_CODE_BRIDGE_OWNER_ACCOUNT_UUID
      - CLAUDE_CODE_BRIDGE_OWNER_ORG_UUID
      - CLAUDE_CODE_BRIDGE_PROMPT_SHA256
      - CLAUDE_CODE_BRIDGE_SERVED_DIR
      - CLAUDE_CODE_BRIDGE_SESSION_ID
      - CLAUDE_CODE_BRIDGE_SETTINGS_BINDING
      - CLAUDE_CODE_BRIDGE_SOURCE_DIR
    nearMisses: [CLAUDE_BRIDGE_BASE_URL, CLAUDE_CODE_BRIEF, CLAUDE_CODE_FORCE_BRIDGE, CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO]
  - family: CLAUDE_CODE_MESSAGING_
    class: identity
    reason: >-
      The socket of a session's inbox, and the token that opens it. Whoever inherits them can put messages into that
      conversation.
    matches: [CLAUDE_CODE_MESSAGING_SOCKET, CLAUDE_CODE_MESSAGING_TOKEN]
    nearMisses: [CLAUDE_CODE_MESSAGES_PROMPT_CACHE_TTL, CLAUDE_CODE_SENDMESSAGE_HANDBACK]
  - name: CLAUDE_CODE_SESSION_ID
    class: identity
    reason: >-
      The id of the conversation that started the process. Hooks, scripts and nested runs that inherit it file their
      work under the wrong session.
  - name: CLAUDE_CODE_SESSION_ATTENDED
    class: identity
    reason: >-
      Tells a nested run whether a person is watching its parent. An heir takes that answer for whoever really started
      it.
  - name: CLAUDE_CODE_SESSION_KIND
    class: identity
    reason: >-
      The daemon sets it on a background job. A terminal session that inherits it registers as such a job, and follows a
      job's rules for permissions and for exiting.
  - name: CLAUDE_CODE_SESSION_NAME
    class: identity
    reason: >-
      The daemon gives each job its display name here. Every heir would appear in the session list under that name; the
      --name option names a session on purpose.
  - names: [CLAUDE_CODE_SESSION_ACCESS_TOKEN, CLAUDE_CODE_SESSION_IDENTITY_TOKEN]
    class: identity
    reason: >-
      Tokens issued to one cloud or Remote Control session. One public list keeps the access token as a login. We drop
      them because they let an heir act as that session, and Claude Code replaces or clears the access token for each
      session that it starts.
  - name: CLAUDE_CODE_SESSION_START_ANNOUNCEMENTS_BEFORE_PROMPT
    class: config
    reason: >-
      A switch for where start-up announcements stand in the first turn. It shares the family's prefix but says nothing
      of any session.
