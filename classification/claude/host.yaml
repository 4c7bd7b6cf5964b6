# What the desktop app, an editor extension or the agent SDK tells the one Claude Code that it launches.
format: 1
entries:
  - name: CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST
    class: host
    reason: >-
      The desktop app sets it to say that it supplies the provider and the credentials. An heir ignores those in its own
      settings, has no host to ask, and fails to sign in.
    link: https://github.com/graphwork/wg/pull/30
    despiteRestriction: It sets a project's model URL aside because it sets aside the provider in all settings, the user's
      own too. The route that it guards is the host's, which an heir can't sign in to.
  - name: CLAUDE_CODE_HOST_AUTH_ENV_VAR
    class: host
    reason: >-
      Names the variable into which the desktop app puts its token. Inherited alone, it is enough to make Claude Code
      pass over the user's own credentials and report that nobody is logged in.
    link: https://github.com/getpaseo/paseo/issues/3618
    despiteRestriction: It keeps a project from redirecting the host's token, which goes too. An heir that kept it would not be signed in
      at all.
  - names:
      - CLAUDE_CODE_SDK_HAS_HOST_AUTH_REFRESH
      - CLAUDE_CODE_SDK_HAS_OAUTH_REFRESH
      - CLAUDE_CODE_SDK_HAS_QUIET_SESSIONS_ASK
      - CLAUDE_CODE_SDK_HAS_SESSIONS_OAUTH_REFRESH
    class: host
    reason: >-
      An SDK host promises with these to answer requests for fresh tokens. An heir asks a host that isn't there, and its
      requests fail although its login is sound.
    link: https://github.com/graphwork/wg/pull/30
  - names: [CLAUDE_CODE_HOST_AUTH_ASK_AT_START, CLAUDE_CODE_HOST_AUTH_REFRESH_TIMEOUT_MS, CLAUDE_CODE_HOST_AUTH_WAIT]
    class: host
    reason: >-
      Say when to ask the host for a token, and how long to wait for it. Without that host there is only the wait.
  - names: [CLAUDE_CODE_MARL_SORREL, CLAUDE_CODE_MARL_SORREL_UNTIL]
    class: host
    reason: >-
      Behind the code name is a pass for the host's connectors, with its expiry, which the host pushes to one session.
      Claude Code scrubs the pass wherever it scrubs its OAuth tokens.
  - name: CLAUDE_CODE_HOST_CREDS_FILE
    class: host
    reason: >-
      A file in which the launching app keeps the provider's credentials fresh. It outranks the user's own, and goes
      stale when the app closes.
  - name: CLAUDE_CODE_LAUNCHER_RUNS_API_KEY_HELPER
    class: host
    reason: >-
      Says that the launcher runs the key helper in Claude Code's place. Claude Code removes it for the processes that
      it starts, which would wait for a key that nobody fetches.
  - name: CLAUDE_CODE_HOST_GATEWAY_LINEAGE
    class: host
    reason: >-
      Marks a job or teammate as descended from a session whose gateway a host manages. Claude Code deletes it together
      with CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST, and so do we.
  - name: CLAUDE_CODE_HOST_HYBRID_ORGANIZATION_UUID
    class: host
    reason: >-
      The organisation that the desktop app signed in to while a third party serves the model. It counts only under that
      app's entry point, and is the app's account, not the heir's.
  - names:
      - CCR_AGENT_PROXY_TOKEN_FILE_DESCRIPTOR
      - CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR
      - CLAUDE_CODE_GATEWAY_TOKEN_FILE_DESCRIPTOR
      - CLAUDE_CODE_OAUTH_TOKEN_FILE_DESCRIPTOR
      - CLAUDE_CODE_WEBSOCKET_AUTH_FILE_DESCRIPTOR
    class: host
    reason: >-
      The number of a pipe through which a launcher hands over a credential, once. One public list keeps such names as
      logins, but inside a session the pipe is spent or the number means another file, and Claude Code clears them for
      its children. With no marker they come straight from the launcher, and stay.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
  - name: CLAUDE_CODE_SSE_PORT
    class: host
    reason: >-
      The editor extension puts its window's port into each terminal. A daemon keeps it after the window has gone, and
      its agents attach to the wrong editor or hang on a dead port.
    link: https://github.com/anthropics/claude-code/issues/67897
  - name: ENABLE_IDE_INTEGRATION
    class: host
    reason: >-
      Editor plugins set it together with their port, to have Claude Code connect at start. It goes with that port, and
      stays where a user set it alone.
    beside: [CLAUDE_CODE_SSE_PORT]
    link: https://github.com/okapi-ca/claudecode-nova/issues/6
  - name: CLAUDE_AGENT_SDK_VERSION
    class: host
    reason: >-
      The agent SDK sets it on the Claude Code that it drives. An heir reports that SDK as its client, and assumes the
      protocol features of that version.
    link: https://github.com/anthropics/claude-agent-sdk-python/blob/015530a97f5a322e7cf13278257af9615c6399d2/src/claude_agent_sdk/_internal/transport/subprocess_cli.py
  - names: [CLAUDE_CODE_SDK_READS_SESSION_STATE, CLAUDE_CODE_SDK_READS_STARTUP_MARKS]
    class: host
    reason: >-
      The SDK announces with these that it understands extra messages on the output stream. An heir would send them to a
      reader that doesn't.
  - names:
      - CLAUDE_CODE_QUESTION_EXTENDED
      - CLAUDE_CODE_QUESTION_OPTIONAL_DESCRIPTIONS
      - CLAUDE_CODE_QUESTION_PREVIEW_FORMAT
    class: host
    reason: >-
      The SDK derives these from the kinds of question that its app can draw. Claude Code strips them for its jobs,
      whose questions nobody could show in that form.
  - names:
      - CLAUDE_CODE_ATTACHMENTS_BY_PATH
      - CLAUDE_CODE_HOST_SHOWS_CONNECTION_NOTICE
      - CLAUDE_CODE_MCP_APPS_HOST
      - CLAUDE_CODE_MCP_APPS_NO_TOOL_ROUTE
      - CLAUDE_CODE_NOTIFICATIONS_HOST
    class: host
    reason: >-
      Declare what the host app displays itself (MCP apps, notifications, notices, attached files). Claude Code
      withholds them from children, whose output would wait on a display that they don't have.
  - name: CLAUDE_CODE_HOST_SESSION_ID
    class: host
    reason: The desktop app's own id for the conversation. An heir would be registered as that tab's session.
  - name: CLAUDE_CODE_DESKTOP_APP_VERSION
    class: host
    reason: >-
      The release of the desktop app that launched the session. An heir would report it, and rely on what that release
      can do.
  - names:
      - CLAUDE_CODE_DESKTOP_CONNECTOR_NAMES
      - CLAUDE_CODE_DESKTOP_MESSAGE_CARD
      - CLAUDE_CODE_DESKTOP_MODE_FROM_RECORD
      - CLAUDE_CODE_DESKTOP_PLUGIN_INSTALL_FRAMES
      - CLAUDE_CODE_DESKTOP_RESULT_FIRST
      - CLAUDE_CODE_DESKTOP_SKILLS_PLUGIN_DIR
      - CLAUDE_CODE_DESKTOP_SKILL_SWITCHES
      - CLAUDE_CODE_DESKTOP_WORKFLOW_LIMIT_WAIT
      - CLAUDE_CODE_HOST_READS_NO_BASH_EDIT_DIFF
      - CLAUDE_CODE_JOYFUL_DOVE
    class: host
    reason: >-
      The desktop app's handshake, which says what it draws and manages for its own session. Claude Code latches these
      at start and unsets nearly all, as they are true of no other process.
  - names: [CLAUDE_CODE_HOST_ALLOW_RESETS_DENIAL_STREAK, CLAUDE_CODE_HOST_HONORS_DEFAULT_TO_NO_IN_DIFF]
    class: host
    reason: >-
      Promises about how the host's permission prompts behave. Claude Code relaxes its own checks on the strength of
      them, which is wrong under any other prompt.
  - names:
      - CLAUDE_CODE_HOST_ARTIFACT_TYPE_COMMANDS
      - CLAUDE_CODE_HOST_GUARDS_ARTIFACTS_MCP
      - CLAUDE_CODE_HOST_NARROWS_SERVED_SETTINGS
    class: host
    reason: >-
      Say that the host takes on part of the work for artifacts and served settings. Claude Code keeps them from its
      children, for which nobody does that work.
  - names: [CLAUDE_CODE_HOST_SKILL_CATALOG, CLAUDE_CODE_SHOWN_PLUGINS_DIR]
    class: host
    reason: >-
      The skills and plugins that a host shows in one cloud conversation. They are consumed at start, and stripped for
      jobs.
  - name: CLAUDE_CODE_HOST_PROMPT_SUPERSEDES_RECORD
    class: host
    reason: >-
      Lets the host's system prompt replace the one recorded in a transcript. An heir would resume without the prompt
      that its conversation had.
  - name: CLAUDE_CODE_HOST_SCHEDULED_RUN
    class: host
    reason: >-
      Says that the host's scheduler, and no person, started the session. An heir would accept messages as that
      scheduler's.
  - names: [CLAUDE_CODE_AWAIT_FIRST_MESSAGE, CLAUDE_CODE_HOST_STARTED_AHEAD]
    class: host
    reason: >-
      Make a session that a host started early hold back until the host speaks. With no host, an heir never begins.
  - names: [CLAUDE_CODE_CONFIG_PROBE, CLAUDE_CODE_HOST_STARTED_TO_SIGN_IN]
    class: host
    reason: >-
      Mark a process that a host started only to read settings or to sign in. The probe throws away prompts, and neither
      is meant to hold a conversation.
  - name: CLAUDE_CODE_HOST_CHECKED_FOLDER
    class: host
    reason: >-
      The host vouches that it has checked the launch folder. Claude Code deletes it before anything else runs, so that
      no other launch skips the check.
  - names: [CLAUDE_CODE_HOST_WORKTREE, CLAUDE_CODE_HOST_WORKTREE_FENCE]
    class: host
    reason: >-
      The worktree that a host made for one session, and the folders that this session may not write. Claude Code clears
      both for its daemon and sets them anew for each Remote Control child.
  - names: [CLAUDE_CODE_HOST_OWNED_CONFIG_DIR, CLAUDE_CODE_HOST_OWNED_SPAWN_ENV]
    class: host
    reason: >-
      Say that a launcher made the session's configuration folder and environment, which Claude Code then trusts or
      resets without asking. That is no longer so once another program has passed them on.
  - name: CLAUDE_CODE_AUTOUPDATER_DISABLED_BY_HOST
    class: host
    reason: >-
      Says that updates are off because the host ships its own copy. Claude Code strips it for children;
      DISABLE_AUTOUPDATER is the user's switch, and passes.
  - name: CLAUDE_CODE_SDK_MCP_TOOL_IDLE_TIMEOUT
    class: host
    reason: >-
      A limit for the MCP servers that run inside the SDK host. It is unset on reading, since no child can reach those
      servers.
  - name: CLAUDE_CODE_IS_COWORK
    class: host
    reason: >-
      The desktop app sets it on a Cowork session. An heir turns off shell commands in skills, and expects Cowork's file
      handling.
  - names: [CLAUDE_CODE_COWORK_FRAME_ARTIFACTS, CLAUDE_CODE_COWORK_PLUGIN_SKILL]
    class: host
    reason: >-
      Turn on Cowork's artifact frames and its plugin skill for the session that Cowork displays. Claude Code strips
      them for jobs and Remote Control children.
  - name: CLAUDE_CODE_TERMINAL_MCP_TOOLS
    class: host
    reason: Names the host's own MCP tools whose call ends a turn. An heir has none of the host's tools.
  - names: [CLAUDE_CODE_LAZY_WORKTREE, CLAUDE_CODE_SIDE_CHAT, CLAUDE_CODE_SPAWNED_BY_SERVER]
    class: host
    reason: >-
      Say how the desktop app or its server set up one conversation (as a side chat, with its worktree still pending, or
      on a server's behalf). They would misdescribe every other.
  - name: CLAUDE_CODE_ENTRYPOINT_ON_REQUESTS
    class: host
    reason: >-
      A second entry point name, which a launcher wants on one session's requests. It is unset on reading, and goes for
      the reason that CLAUDE_CODE_ENTRYPOINT does.
  - names: [CLAUDE_CHROME_TAB_GROUP_KEY, CLAUDE_CODE_CHROME_SIDE_PANEL]
    class: host
    reason: >-
      Tie a session to one chat's tab group and side panel in the browser. An heir would work in that chat's tabs.
  - names:
      - CLAUDE_CODE_REMOTE_TOOLS_DESKTOP_APP_HOST
      - CLAUDE_CODE_REMOTE_TOOLS_HOST_ALLOWS_UNATTENDED
      - CLAUDE_CODE_REMOTE_TOOLS_HOST_IDLE_RELEASE_MINUTES
      - CLAUDE_CODE_REMOTE_TOOLS_PIN_STORED_LOGIN
    class: host
    reason: >-
      The terms on which a host lets one helper serve this machine's tools to a cloud session, unattended calls among
      them. Claude Code keeps them from children, to which nobody gave that consent.
  - name: CLAUDE_CODE_ARGS_FROM_ENV
    class: host
    reason: >-
      A launcher's way to pass a long command line, read only with a matching option. Inside a session it holds the
      parent's arguments; straight from a launcher it is needed, and stays.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
