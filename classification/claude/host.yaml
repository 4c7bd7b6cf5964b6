# What the desktop app, an editor extension, the agent SDK or a runner tells the one Claude Code that it launches.
# Ties to that host come first, then its restrictions, then the names that pass.
format: 2
entries:
  - name: CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST
    class: host
    harm: read
    reason: >-
      The desktop app or another launcher sets it to say that it supplies the provider and the credentials. An heir
      ignores those in its own settings, the key helper too, and has no host to ask for others. In a cloud session or
      behind a model socket the host's route is the only one, so there it stays.
    link: https://github.com/graphwork/wg/pull/30
    despiteRestriction: >-
      It sets a project's model URL aside because it sets aside the provider in all settings, the user's own too. The
      route that it guards is the host's, which an heir can't sign in to.
    staysWith: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_HOST_AUTH_ENV_VAR
    class: host
    harm: read
    reason: >-
      Names the variable into which the desktop app puts its token. Even alone it makes an heir ignore the provider and
      credentials in its settings, so a user who keeps them there is not logged in.
    link: https://github.com/getpaseo/paseo/issues/3618
    despiteRestriction: >-
      It keeps a project from redirecting the host's token, which goes too. An heir that kept it would lose the sign-in
      in its own settings.
    staysWith: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - names:
      - CLAUDE_CODE_SDK_HAS_HOST_AUTH_REFRESH
      - CLAUDE_CODE_SDK_HAS_OAUTH_REFRESH
      - CLAUDE_CODE_SDK_HAS_SESSIONS_OAUTH_REFRESH
    class: host
    harm: read
    reason: >-
      An SDK host promises with these to answer requests for fresh tokens. They count under a host app's entry point,
      where an heir would send those requests to a parent that never made the promise.
    link: https://github.com/graphwork/wg/pull/30
  - name: CLAUDE_CODE_SDK_HAS_QUIET_SESSIONS_ASK
    class: host
    harm: read
    reason: >-
      A host promises to supply the token for cloud sessions without prompting anybody. An heir could send that kind of
      request to a parent that doesn't know it.
  - name: CLAUDE_CODE_HOST_AUTH_ASK_AT_START
    class: host
    harm: read
    reason: >-
      The desktop app offers with it to hand over the provider's token on request, before any server has refused one. An
      heir would ask a parent that has none, and on Bedrock can set its own AWS keys aside for that token.
  - name: CLAUDE_CODE_HOST_AUTH_REFRESH_TIMEOUT_MS
    class: host
    harm: read
    reason: >-
      How long a host needs to answer a request for a fresh token. It is read only with
      CLAUDE_CODE_SDK_HAS_HOST_AUTH_REFRESH and goes with it, so that another host's requests don't get this one's
      deadline.
  - name: CLAUDE_CODE_HOST_AUTH_WAIT
    class: host
    harm: read
    reason: >-
      A host sets it to let a call wait for a new credential, for days if need be. An heir could wait on a host that it
      doesn't have.
  - name: CLAUDE_CODE_HOST_CREDS_FILE
    class: host
    harm: read
    reason: >-
      A file in which the launching app keeps the provider's credentials fresh, read beside
      CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST. An heir takes its endpoint and token from it, and gets no token once that
      app has exited.
    despiteRestriction: >-
      It also guards that one file against the session's tools, since the session takes its endpoint from it. A child
      without the name never loads the file.
    staysWith: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_LAUNCHER_RUNS_API_KEY_HELPER
    class: host
    harm: read
    reason: >-
      A launcher that manages the provider asks with it that the key helper in the machine's managed settings supply the
      token. It works only with CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST, and makes an heir count as having a launcher's
      credential.
    staysWith: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_HOST_GATEWAY_LINEAGE
    class: host
    harm: read
    reason: >-
      Claude Code sets it on the jobs and teammates of a session whose gateway a host manages. With the host's
      credentials file and provider switches, an heir counts as that host's gateway session although the host didn't
      launch it.
    staysWith: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_HOST_HYBRID_ORGANIZATION_UUID
    class: host
    harm: read
    reason: >-
      The organisation that the desktop app signed in to while a third party serves the model. Under that app's entry
      point, an heir would take it for its own, ahead of the organisation of its stored sign-in.
  - names:
      - CCR_AGENT_PROXY_TOKEN_FILE_DESCRIPTOR
      - CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR
      - CLAUDE_CODE_GATEWAY_TOKEN_FILE_DESCRIPTOR
      - CLAUDE_CODE_OAUTH_TOKEN_FILE_DESCRIPTOR
      - CLAUDE_CODE_WEBSOCKET_AUTH_FILE_DESCRIPTOR
    class: host
    harm: read
    reason: >-
      The number of a descriptor through which a launcher hands over a credential, once. Inside a session it is spent or
      means another file, which an heir would read as its credential. With no marker these come straight from the
      launcher, and stay.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
  - name: CLAUDE_CODE_SSE_PORT
    class: host
    harm: read
    reason: >-
      The editor extension puts its window's port into each terminal. An heir connects to that window unasked, even when
      it works in a folder that the window doesn't have open.
    link: https://github.com/anthropics/claude-code/issues/67897
  - name: ENABLE_IDE_INTEGRATION
    class: host
    harm: reported
    reason: >-
      Editor plugins set it together with their port, to have Claude Code connect at start. It goes with that port, and
      stays where a user set it alone.
    beside: [CLAUDE_CODE_SSE_PORT]
    link: https://github.com/okapi-ca/claudecode-nova/issues/6
  - name: CLAUDE_AGENT_SDK_VERSION
    class: host
    harm: run
    reason: >-
      The agent SDK sets it on the Claude Code that it drives. An heir names that SDK as its client in the user agent of
      its requests.
    link: https://github.com/anthropics/claude-agent-sdk-python/blob/015530a97f5a322e7cf13278257af9615c6399d2/src/claude_agent_sdk/_internal/transport/subprocess_cli.py
  - names: [CLAUDE_CODE_SDK_READS_SESSION_STATE, CLAUDE_CODE_SDK_READS_STARTUP_MARKS]
    class: host
    harm: read
    reason: >-
      The SDK announces with these that it reads extra messages on the output stream, about the session's state and
      start-up. An heir would send them to a reader that didn't ask for them.
  - names:
      - CLAUDE_CODE_QUESTION_EXTENDED
      - CLAUDE_CODE_QUESTION_OPTIONAL_DESCRIPTIONS
      - CLAUDE_CODE_QUESTION_PREVIEW_FORMAT
    class: host
    harm: read
    reason: >-
      The SDK derives these from the kinds of question that its app can draw. An heir would ask in those forms, with
      HTML previews for example, whatever its own reader can show.
  - name: CLAUDE_CODE_ATTACHMENTS_BY_PATH
    class: host
    harm: run
    reason: >-
      A host says with it that it opens delivered files by their path. An heir offers the model a tool for sending files
      to the user, with no such host to show them.
  - name: CLAUDE_CODE_HOST_SHOWS_CONNECTION_NOTICE
    class: host
    harm: read
    reason: >-
      A host promises to show the notice that an organisation's model requests go somewhere new. An heir under a desktop
      or editor entry point could record that notice as seen when nobody saw it.
  - names: [CLAUDE_CODE_MCP_APPS_HOST, CLAUDE_CODE_MCP_APPS_NO_TOOL_ROUTE]
    class: host
    harm: read
    reason: >-
      A host declares with the first that it draws MCP apps, and qualifies that with the second. An heir would tell its
      MCP servers that it can show their pages, and with both sends remote servers a header about their forms.
  - name: CLAUDE_CODE_NOTIFICATIONS_HOST
    class: host
    harm: read
    reason: >-
      A host says with it that it shows plugins' notifications. A headless heir would write them to its output stream
      and tell the plugin that a client has them.
  - name: CLAUDE_CODE_HOST_SESSION_ID
    class: host
    harm: read
    reason: >-
      The desktop app's own id for the conversation. Under that app's entry point, an heir would register under that id
      and put it on its messages to other sessions.
  - name: CLAUDE_CODE_DESKTOP_APP_VERSION
    class: host
    harm: read
    reason: >-
      The release of the desktop app that launched the session. Under that app's entry point, an heir would name it in
      request headers and rely on what that release can do.
  - name: CLAUDE_CODE_DESKTOP_MESSAGE_CARD
    class: host
    harm: read
    reason: >-
      The desktop app promises that its permission card shows a drafted message in full, so approval there is enough to
      post it. It goes with the app's entry point, since another parent's prompt makes no such promise.
  - names: [CLAUDE_CODE_DESKTOP_PLUGIN_INSTALL_FRAMES, CLAUDE_CODE_DESKTOP_RESULT_FIRST]
    class: host
    harm: read
    reason: >-
      The desktop app asks with these for plugin installation messages on its stream, and for a turn's result ahead of
      its summary. They go with the app's entry point, since another reader expects neither.
  - name: CLAUDE_CODE_DESKTOP_SKILLS_PLUGIN_DIR
    class: host
    harm: read
    reason: >-
      The folder in which the desktop app hands the account's skills to its session. Under that app's entry point, an
      heir would treat a plugin there as one that its own host had vouched for.
  - name: CLAUDE_CODE_DESKTOP_WORKFLOW_LIMIT_WAIT
    class: host
    harm: read
    reason: >-
      The desktop app lets its session's workflows wait for a usage limit to reset. It goes with the app's entry point,
      since another parent has not agreed to that wait.
  - names: [CLAUDE_CODE_HOST_READS_NO_BASH_EDIT_DIFF, CLAUDE_CODE_JOYFUL_DOVE]
    class: host
    harm: read
    reason: >-
      A host says with the first that it never reads the diffs of files that shell commands change, and with the second
      that it draws them. Under that host's entry point, an heir would skip or compute those diffs for the wrong reader.
  - name: CLAUDE_CODE_HOST_ALLOW_RESETS_DENIAL_STREAK
    class: host
    harm: read
    reason: >-
      A host promises that a person answers the prompt raised after several blocked actions in a row, where approval
      restarts the count. An heir would mark that prompt for a parent that made no such promise.
  - name: CLAUDE_CODE_HOST_HONORS_DEFAULT_TO_NO_IN_DIFF
    class: host
    harm: read
    reason: >-
      The editor extension promises that its diff view defaults to refusal. Under its entry point, an heir would then
      ask about edits that auto mode couldn't check, where it otherwise denies them.
  - name: CLAUDE_CODE_HOST_ARTIFACT_TYPE_COMMANDS
    class: host
    harm: read
    reason: >-
      A host lists the artifact commands, such as the one for designs, that it wants in its session. An heir would offer
      them even where its own artifact features are off.
  - name: CLAUDE_CODE_HOST_GUARDS_ARTIFACTS_MCP
    class: host
    harm: read
    reason: >-
      The desktop app says with it that it guards the artifacts MCP server, which its sessions otherwise skip. Under
      that app's entry point, an heir would use the server with nobody guarding it.
  - name: CLAUDE_CODE_HOST_SKILL_CATALOG
    class: host
    harm: read
    reason: >-
      The skills that a host supplies to one cloud conversation. An heir with that session's id and entry point would
      load them as its own host's.
  - name: CLAUDE_CODE_SHOWN_PLUGINS_DIR
    class: host
    harm: read
    reason: >-
      The folder in which one cloud session keeps links to its synced plugins. An heir with that session's entry point
      would rewrite the links to match its own plugins.
    despiteRestriction: >-
      It also guards that folder against writes, but only in the cloud session itself. A child that keeps the session's
      markers ignores the name.
  - name: CLAUDE_CODE_HOST_PROMPT_SUPERSEDES_RECORD
    class: host
    harm: read
    reason: >-
      A host sets it to have its system prompt replace the one recorded in a transcript. A headless heir that resumes
      with a prompt of its own would discard the recorded one.
  - name: CLAUDE_CODE_AWAIT_FIRST_MESSAGE
    class: host
    harm: read
    reason: >-
      A host sets it to keep a headless session from starting turns by itself until the host's first message. An heir
      would hold back its own queued work for a message that may never come.
  - name: CLAUDE_CODE_HOST_STARTED_AHEAD
    class: host
    harm: read
    reason: >-
      The editor extension sets it on a process that it starts before a panel needs one. Under the extension's entry
      point, an heir runs no turn until a panel takes it over.
  - name: CLAUDE_CODE_CONFIG_PROBE
    class: host
    harm: run
    reason: >-
      An editor sets it on a process that it starts only to read settings. An heir runs no turn, and a headless one
      exits with an error.
  - name: CLAUDE_CODE_HOST_STARTED_TO_SIGN_IN
    class: host
    harm: read
    reason: >-
      The editor extension sets it on a process that it starts only to sign in. Under the extension's entry point, an
      heir can serve a sign-in on its input stream and exit without holding a conversation.
  - name: CLAUDE_CODE_HOST_OWNED_SPAWN_ENV
    class: host
    harm: read
    reason: >-
      A launcher says with it that it built a headless cloud session's environment. An heir with that session's id would
      hold back its telemetry exports at start, and lose them if it never ran a turn.
  - name: CLAUDE_CODE_AUTOUPDATER_DISABLED_BY_HOST
    class: host
    harm: read
    values: ['1', 'true', 'yes', 'on']
    reason: >-
      A host says with a true value that it, and not the user, turned updates off, so an heir updates plugins despite
      DISABLE_AUTOUPDATER. The values managed and managed-v2 limit updates to the marketplaces that an organisation
      allows, and stay.
  - name: CLAUDE_CODE_COWORK_FRAME_ARTIFACTS
    class: host
    harm: read
    reason: >-
      The desktop app turns on artifacts with it for a Cowork session that it displays. Under Cowork's entry point, an
      heir would get the artifact tool and skills, which are otherwise off there.
  - name: CLAUDE_CODE_COWORK_PLUGIN_SKILL
    class: host
    harm: read
    reason: >-
      A host turns on Cowork's bundled skill for making plugins with it. An heir would offer the model that skill
      outside Cowork.
  - name: CLAUDE_CODE_TERMINAL_MCP_TOOLS
    class: host
    harm: read
    reason: >-
      A host names its own MCP tools whose call is the reply that ends a turn. An heir would take a call to a tool of
      that name as its answer, and end the turn without text.
  - name: CLAUDE_CODE_SIDE_CHAT
    class: host
    harm: read
    reason: >-
      The desktop app marks a conversation as a side chat of another. Under that app's entry point, an heir that resumes
      a transcript would close the unmet goals that other sessions left in it.
  - name: CLAUDE_CODE_ENTRYPOINT_ON_REQUESTS
    class: host
    harm: read
    reason: >-
      A second entry point name, which the desktop app wants on one session's requests to a third-party provider. Under
      that app's entry point, an heir's requests would carry it too.
  - name: CLAUDE_CHROME_TAB_GROUP_KEY
    class: host
    harm: read
    reason: >-
      A host ties a cloud session to one chat's tab group in the browser. An heir with that session's id would work in
      that chat's tabs.
  - name: CLAUDE_CODE_CHROME_SIDE_PANEL
    class: host
    harm: read
    reason: >-
      Says that a conversation runs in the browser's side panel. An heir would report that surface as its own, and not
      tell the browser where its own tabs were started from.
  - name: CLAUDE_CODE_REMOTE_TOOLS_DESKTOP_APP_HOST
    class: host
    harm: read
    reason: >-
      Tells a cloud session that the desktop app serves its tool calls on the user's computer. An heir with that
      session's entry point would turn on forwarding, and look for an app that isn't attached to it.
  - name: CLAUDE_CODE_REMOTE_TOOLS_HOST_ALLOWS_UNATTENDED
    class: host
    harm: read
    reason: >-
      A token by which a running Claude Code lets its helper serve a cloud session's tool calls unattended. Another
      helper that inherited it would have that consent for as long as the granting process lives.
  - name: CLAUDE_CODE_DESKTOP_CONNECTOR_NAMES
    class: restriction
    harm: read
    reason: >-
      The desktop app reserves the names of its connectors with it. Without it, a session under that app's entry point
      loads MCP servers that take those names.
  - name: CLAUDE_CODE_DESKTOP_SKILL_SWITCHES
    class: restriction
    harm: read
    reason: >-
      The desktop app sets it to have the account's skills load only as their manifest's switches allow. Without it,
      skills that were switched off load too.
  - name: CLAUDE_CODE_DESKTOP_MODE_FROM_RECORD
    class: restriction
    harm: read
    reason: >-
      The desktop app sets it so that a conversation left in plan mode resumes in plan mode. Without it, a permission
      mode on the command line wins.
  - name: CLAUDE_CODE_HOST_CHECKED_FOLDER
    class: restriction
    harm: read
    reason: >-
      A host names the folder that it checked before it starts a cloud session, and Claude Code stops if it finds itself
      in another. Without it, nothing is compared.
  - name: CLAUDE_CODE_HOST_SCHEDULED_RUN
    class: restriction
    harm: read
    reason: >-
      Says that a host's scheduler started the session, which may then label its messages as scheduled. Claude Code
      assumes that nobody watches, and under an SDK host refuses new artifacts for which an organisation requires a
      person's approval. Without it, whatever answers its prompts can approve them.
  - names: [CLAUDE_CODE_HOST_WORKTREE, CLAUDE_CODE_HOST_WORKTREE_FENCE]
    class: restriction
    harm: read
    reason: >-
      A host names one session's worktree, and the folders that file tools may not write outside it. The fence needs
      both names, and without it a child can edit those folders.
  - name: CLAUDE_CODE_IS_COWORK
    class: restriction
    harm: read
    reason: >-
      The desktop app sets it on a Cowork session, where shell commands in skills don't run. Without it they do, unless
      a setting forbids them.
  - name: CLAUDE_CODE_LAZY_WORKTREE
    class: restriction
    harm: read
    reason: >-
      The desktop app says with it that the session's worktree is not ready, and Claude Code then offers no card for
      approving a push. Without it, the card is offered.
  - name: CLAUDE_CODE_REMOTE_TOOLS_PIN_STORED_LOGIN
    class: restriction
    harm: run
    reason: >-
      Pins a helper that serves this machine's tools to the stored claude.ai login on Anthropic's own service, and stops
      it on any other. Without it, other credentials and endpoints are accepted.
  - name: CLAUDE_CODE_SPAWNED_BY_SERVER
    class: restriction
    harm: read
    reason: >-
      Says that a server started the session for somebody elsewhere, so Claude Code refuses requests that it grants only
      to a local host, such as dictation and reading cloud sessions. Without it, the parent is trusted as local.
  - name: CLAUDE_CODE_HOST_NARROWS_SERVED_SETTINGS
    class: config
    reason: >-
      A host that manages the provider of a cloud session has Claude Code apply only part of the settings that a server
      sends. It also narrows which plugins count as installed by the organisation. It is not clear that a child is
      better off without it, so it passes.
  - name: CLAUDE_CODE_HOST_OWNED_CONFIG_DIR
    class: config
    reason: >-
      A runner names the configuration folder that it made, so that a corrupt file there gives defaults instead of
      stopping Claude Code. It counts only while that is the folder in use, so it stays with CLAUDE_CONFIG_DIR.
  - name: CLAUDE_CODE_SDK_MCP_TOOL_IDLE_TIMEOUT
    class: config
    reason: >-
      An idle limit for calls to MCP servers that run inside an SDK host, which otherwise have none. It names no host or
      session.
  - name: CLAUDE_CODE_REMOTE_TOOLS_HOST_IDLE_RELEASE_MINUTES
    class: config
    reason: >-
      How long a helper that serves this machine's tools may be idle before it lets go. It is a limit, and names no host
      or session.
  - name: CLAUDE_CODE_ARGS_FROM_ENV
    class: config
    reason: >-
      A launcher's way to pass a command line, together with the option --args-from-env. With that option, Claude Code
      doesn't start if the variable is missing, and nothing shows that it is read otherwise.
  - name: CLAUDE_CODE_MARL_SORREL
    class: secret
    reason: >-
      A pass for a host's connectors, which the host pushes in a control message. Claude Code doesn't read it from the
      environment, but scrubs the name there as it does its OAuth tokens.
  - name: CLAUDE_CODE_MARL_SORREL_UNTIL
    class: not-a-variable
    reason: >-
      The key of a connector pass's expiry in a host's control message. It is neither read from the environment nor
      written to it.
