# The two families, future members included, and the names under two prefixes that are too mixed to be families.
format: 2
entries:
  - family: CLAUDE_CODE_SESSION_
    class: identity
    harm: read
    reason: >-
      Facts about one session, such as its age and its log file, set by whatever launched it. An heir reports them as
      its own.
    matches: [CLAUDE_CODE_SESSION_CREATED_AT_MS, CLAUDE_CODE_SESSION_LOG]
    nearMisses:
      - CLAUDE_CODE_FORCE_SESSION_PERSISTENCE
      - CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS
      - CLAUDE_CODE_SESSIONS_OAUTH_TOKEN
      - CLAUDE_CODE_SESSION_START_ANNOUNCEMENTS_BEFORE_PROMPT
  - family: CLAUDE_CODE_MESSAGING_
    class: identity
    harm: read
    reason: >-
      The socket of a session's inbox, and the token that opens it, which the session sets for its children. Whoever
      inherits them can put messages into that conversation.
    matches: [CLAUDE_CODE_MESSAGING_SOCKET, CLAUDE_CODE_MESSAGING_TOKEN]
    nearMisses: [CLAUDE_CODE_MESSAGES_PROMPT_CACHE_TTL, CLAUDE_CODE_SENDMESSAGE_HANDBACK]

  # Members of CLAUDE_CODE_SESSION_ that need a word of their own.
  - name: CLAUDE_CODE_SESSION_ID
    class: identity
    harm: read
    reason: >-
      The id of the conversation that started the process. Scripts under another agent take it for their own session's,
      and a Claude Code that also inherits CLAUDECODE records that conversation as its origin.
  - name: CLAUDE_CODE_SESSION_ATTENDED
    class: identity
    harm: read
    reason: >-
      Tells a nested run whether a person is watching its parent. Beside CLAUDE_CODE_CHILD_SESSION, an heir with no
      terminal would hand the interview of `claude plugin eval init` to a session that isn't there.
  - name: CLAUDE_CODE_SESSION_KIND
    class: identity
    harm: read
    reason: >-
      The daemon sets it on a background job. A terminal session that inherits it registers as such a job, counts as
      unattended and is forced into the full-screen display.
    despiteRestriction: >-
      A job's stricter rules are for that job's own process. Claude Code withholds the name from tool shells, hooks and
      MCP servers, so no nested run is bound by them.
  - name: CLAUDE_CODE_SESSION_NAME
    class: identity
    harm: read
    reason: >-
      The daemon gives each job its display name here, and every heir would appear in the session list under that name.
      People also export it to name a session, so it goes only beside the marker of a job.
    beside: [CLAUDE_CODE_SESSION_KIND]
  - name: CLAUDE_CODE_SESSION_BEGAN_AS_COPY
    class: identity
    harm: read
    reason: >-
      The server sets it for a session that began as a copy of another. An heir that resumes its own conversation in
      print mode would not finish the interrupted turn or run a deferred tool call.
    despiteRestriction: >-
      It only keeps a copy from repeating its original's work, and Claude Code withholds it from every child.
  - name: CLAUDE_CODE_SESSION_ACCESS_TOKEN
    class: identity
    harm: read
    reason: >-
      The token that a runner or Remote Control issues to one session. An heir could act as that session, and a Claude
      Code that finds it takes itself for a remote client. A nested run signs in to a runner's model socket with it, so
      there it stays.
    staysWith: [CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_SESSION_IDENTITY_TOKEN
    class: secret
    reason: >-
      A signed token that proves a runner session's identity to a named audience. In 2.1.337 only the command that
      decodes it reads it, so an heir is not misled, and a script may need it.
  - name: CLAUDE_CODE_SESSION_ORIGIN
    class: config
    reason: >-
      Says which product a cloud session came from. The value for a claude.ai chat changes many features, and in places
      adds a check or stops a turn that nobody answered. It is not known whether an heir is better off without it, so it
      passes.
  - name: CLAUDE_CODE_SESSION_OWNER
    class: config
    reason: >-
      No release with source has it. In 2.1.358 it stands among the settings that are written out for a teammate's
      command line, so it may be meant to be inherited.
  - name: CLAUDE_CODE_SESSION_NAMED_BY_PERSON
    class: config
    reason: >-
      Only 2.1.358 has it, and withholds it from its children. Without source, neither who sets it nor what it changes
      is known.
  - name: CLAUDE_CODE_SESSION_START_ANNOUNCEMENTS_BEFORE_PROMPT
    class: config
    reason: >-
      A switch for where start-up announcements stand in the first turn. It shares the family's prefix but says nothing
      of any session.

  # CLAUDE_CODE_REMOTE_SESSION_ is no family: one member restricts, so a future one may too.
  - name: CLAUDE_CODE_REMOTE_SESSION_ID
    class: identity
    harm: run
    reason: >-
      The id of a cloud session, set by the worker that runs it. An heir stamps its requests and telemetry with that id.
      A nested run needs it for a runner's model socket, so there it stays.
    staysWith: [CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_REMOTE_SESSION_UUID
    class: identity
    harm: read
    reason: >-
      A runner sets it for a session and its lifecycle hooks, as that session's id in UUID form. Claude Code doesn't
      read it, but scripts under an heir would take the heir for that session.
  - name: CLAUDE_CODE_REMOTE_SESSION_ORIGIN
    class: restriction
    harm: read
    reason: >-
      Says what started a cloud session. After a GitHub event, calls to a claude.ai project get an extra check or are
      refused, and in a review the session's tokens are kept from its children. A run that lost it would do neither.

  # Nor is CLAUDE_CODE_BRIDGE_, for the same reason: Remote Control passes both identity and limits under it.
  - name: CLAUDE_CODE_BRIDGE_SESSION_ID
    class: identity
    harm: read
    reason: >-
      A session sets it for its children while Remote Control is connected. Scripts under an heir would take the
      parent's remote session for their own.
  - names: [CLAUDE_CODE_BRIDGE_OWNER_ACCOUNT_UUID, CLAUDE_CODE_BRIDGE_OWNER_ORG_UUID]
    class: identity
    harm: read
    reason: >-
      Remote Control tells the session that it serves whose account and organisation it runs for. An heir takes that
      owner for its own, and under another login no longer signs its messages to other sessions.
    despiteRestriction: >-
      The check compares a served session's login with its owner. An heir is not that session, and signs only as the
      account that it is signed in to.
  - name: CLAUDE_CODE_BRIDGE_CHILD_AUTO_DEFAULT
    class: identity
    harm: read
    reason: >-
      Remote Control sets it for an unattended session. An heir with no permission mode of its own would start in auto
      mode instead of asking.
  - name: CLAUDE_CODE_BRIDGE_CHILD_ARTIFACT
    class: identity
    harm: read
    reason: >-
      Remote Control grants it to the one session that it serves. It turns on artifact publishing in a headless heir,
      where that is otherwise off.
    despiteRestriction: >-
      Outside Remote Control it can also bar the built-in artifact tool, which a headless run without the name lacks
      anyway. Claude Code withholds it from every child.
  - name: CLAUDE_CODE_BRIDGE_CHILD_MACHINE_SETTINGS
    class: identity
    harm: read
    reason: >-
      Remote Control sets it so that a served session follows the machine's setting for the browser extension. A
      headless heir would connect to the user's browser unasked, if that setting is on.
  - names: [CLAUDE_CODE_BRIDGE_CHILD_CLI_ENTRYPOINT, CLAUDE_CODE_BRIDGE_CHILD_PROJECTS_ENTRYPOINT]
    class: identity
    harm: read
    reason: >-
      Remote Control tells a served session which product name to send with its requests, and the session unsets both as
      it takes that name. An heir that also passes for a served session would send it too.
  - name: CLAUDE_CODE_BRIDGE_CHILD_START_DIR
    class: identity
    harm: run
    reason: >-
      The folder that Remote Control checked for one session. A Claude Code that inherits it in any other folder exits
      at once with status 78.
    despiteRestriction: >-
      The check, and the extra care with git that comes with it, are for the one process that Remote Control starts.
      That process unsets the name before it has children.
  - name: CLAUDE_CODE_BRIDGE_PROMPT_SHA256
    class: identity
    harm: read
    reason: >-
      The hash of the prompt file that Remote Control wrote for one session. An heir would discard its own
      --append-system-prompt-file, since that doesn't match.
    despiteRestriction: >-
      It vouches for one file, and the session that reads that file unsets it. For an heir it can only remove the user's
      instructions.
  - name: CLAUDE_CODE_BRIDGE_MCP_CARRIER
    class: restriction
    harm: read
    reason: >-
      Remote Control sets it for a session that gets MCP servers from the service, and the session changes it to mark
      its descendants. Either holder keeps the session's token from its children, and a descendant doesn't sign in to
      those servers with it.
  - name: CLAUDE_CODE_BRIDGE_SETTINGS_BINDING
    class: restriction
    harm: read
    reason: >-
      The hash and path of the settings file that Remote Control started with, which is also handed to background jobs.
      A session given that file refuses to start if it has changed, and without the name would load the edited one.
  - name: CLAUDE_CODE_BRIDGE_SOURCE_DIR
    class: config
    reason: >-
      Remote Control sets it to a folder for the session that it serves. Nothing in the source of 2.1.337 acts on it and
      a trace shows no effect, so no harm from an inherited one is known.
  - name: CLAUDE_CODE_BRIDGE_SERVED_DIR
    class: config
    reason: >-
      Only 2.1.358 has it, and keeps it from tool shells, hooks and MCP servers. By its name it is the folder that
      Remote Control serves, but that may be a limit as well as a fact, so it passes.
