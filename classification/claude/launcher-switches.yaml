# What a launcher tells the session that it starts: restrictions and settings, which pass, and facts about that one
# session or its host, which go.
format: 2
entries:
  - name: CLAUDE_CODE_HOST_HOLDS_MODEL
    class: restriction
    harm: read
    reason: >-
      The launching app sets it to fix the session's model. Without it, Claude Code accepts the changes of model that it
      would refuse.
  - name: CLAUDE_CODE_COWORK_GUEST_WRITES_CONFIG
    class: restriction
    harm: run
    reason: >-
      Cowork's word that a guest can write to the configuration folder, so Claude Code ignores the user's settings file
      and the variables in the global configuration. Without it, the hooks in that file run.
  - name: CLAUDE_CODE_COWORK_SHELL_CHECK
    class: restriction
    harm: read
    reason: >-
      Turns on a further check of a Cowork session's shell commands, which can ask about one that the rules allow.
      Without it, that check depends on a feature flag.
  - name: CLAUDE_CODE_COWORK_SAVE_CARDS
    class: restriction
    harm: read
    reason: >-
      Together with a feature flag, puts a Cowork session's shell and web calls through a further check in every
      permission mode. Without it, some modes skip that check.
  - name: CLAUDE_CODE_PROJECTS_SESSION
    class: restriction
    harm: read
    reason: >-
      Marks a session that belongs to a project, in which saved allow rules for web fetches and searches don't count
      unless a feature flag says so. Without it, those rules let the calls through unasked.
  - name: CLAUDE_CODE_ACTION
    class: restriction
    harm: read
    reason: >-
      Says that the GitHub Action started the run. Where an organisation wants a person to approve each new artifact, a
      run without it can take the launching program's answer for a person's.

  - name: CLAUDE_CODE_PANE_FOLDER_HASH
    class: identity
    harm: run
    reason: >-
      Claude Code gives it to the tmux pane that it opens for a worktree, to check that the pane starts in that folder.
      An heir whose folder doesn't match exits at once.
  - name: CLAUDE_CHECKOUT_DIR
    class: identity
    harm: read
    reason: >-
      Names a runner session's own folder where CLAUDE_PROJECT_DIR names a copy of a branch. Scripts under an agent in
      another folder would act on the parent's checkout. It goes only beside a marker, as CLAUDE_PROJECT_DIR does.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION, CLAUDE_CODE_ENTRYPOINT]
  - names:
      - CLAUDE_CODE_REMOTE_SLACK_CHANNEL_ID
      - CLAUDE_CODE_REMOTE_SLACK_THREAD_TS
      - CLAUDE_CODE_REMOTE_SLACK_THREAD_URL
    class: identity
    harm: reported
    reason: >-
      A runner sets them for the commands and hooks of a session that belongs to a Slack thread or channel, and for no
      other session. An heir's hooks would take that conversation for their own.
    link: https://code.claude.com/docs/en/self-hosted-environments-configuration
  - name: CLAUDE_DESKTOP_RESOLVING_ENVIRONMENT
    class: identity
    harm: reported
    reason: >-
      The desktop app and its SSH daemon set it on the login shell from which they read the user's environment, so that
      a profile can skip its set-up. Every shell under a tmux server that starts there skips it too.
    link: https://github.com/schubydoo/claustrum/blob/54f82ec123b52d4b9ad44dbb4f17193133fca212/shellagent_unix.go

  - name: CLAUDE_CODE_HOST_GATEWAY
    class: host
    harm: run
    reason: >-
      With the value 1 and none of a host's sign-in names, Claude Code stalls. So it goes when those names go, and only
      then, since a child may need it for a route that stays.
    beside:
      - CLAUDE_CODE_HOST_AUTH_ENV_VAR
      - CLAUDE_CODE_HOST_CREDS_FILE
      - CLAUDE_CODE_HOST_GATEWAY_LINEAGE
      - CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST
    staysWith: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - names:
      - CLAUDE_CODE_DESKTOP_CLOUD_READ
      - CLAUDE_CODE_HOST_ALLOWS_CLOUD_PLATFORM_FLAGS
      - CLAUDE_CODE_HOST_GUARDS_SETUP_TERMINAL
    class: host
    harm: read
    reason: >-
      Say what the launching app offers, allows or guards. Claude Code records them with the rest of that app's
      handshake and keeps them from its tools, hooks and MCP servers. An heir would count on an absent app.
  - name: CLAUDE_CODE_COWORK_MARKS_DISPATCH_SENDS
    class: host
    harm: read
    reason: >-
      Cowork's promise about how it marks messages, on which Claude Code lets its permission classifier read a message
      as a person's reply. An heir that passes for a Cowork session would do so with nobody marking them.
  - name: CLAUDE_CODE_SCRATCHPAD_DIR
    class: host
    harm: read
    reason: >-
      The scratch folder that Cowork gives its session for artifact work. An heir that passes for a Cowork session
      writes there instead of in a folder of its own, and any other ignores it.

  - name: CLAUDE_AGENT_SDK_CLIENT_APP
    class: config
    reason: >-
      An integrator's name for its app, which Claude Code sends in two request headers. It names no session, and is as
      true of whatever else that app runs.
  - name: CLAUDE_CODE_CCR_SURFACE
    class: config
    reason: >-
      Says which product a cloud session belongs to. One value adds that product's marketplace to plugin searches and
      downloads, which a child there needs as well.
  - name: CLAUDE_CODE_FLAG_SURFACE
    class: config
    reason: A product's label, by which feature flags are chosen for a cloud session. It names no single session.
  - name: CLAUDE_CODE_SUPERVISED
    class: config
    reason: >-
      Makes Claude Code exit on an uncaught error, for a supervisor to restart it. Any service manager may set it, and
      it names none.
  - name: CLAUDE_CODE_INSTALLED_VIA_NPM_WRAPPER
    class: config
    reason: >-
      The npm package's launcher sets it to say how Claude Code was installed, and tools, hooks and MCP servers inherit
      it. The last release with source lists it but doesn't read it.
  - name: CLAUDE_RUNNER_GIT_HELPER
    class: config
    reason: >-
      Holds shell code that a helper function of a runner evaluates. Without it, that function does nothing in a child.
  - name: ANTHROPIC_ENVIRONMENT_ID
    class: config
    reason: >-
      The managed agents' environment that the bundled SDK's worker serves. The worker refuses a work item without one,
      and it names no item or session.
  - name: CMUX_CLAUDE_TEAMS_SANDBOXED
    class: config
    reason: >-
      cmux's record that the user started a team with permissions skipped, from which it spares each teammate the trust
      prompt. cmux clears it for an independent launch, and no harness reads it.
    link: https://github.com/manaflow-ai/cmux/blob/936c4ac8749e801dee8058765a8d64c4471b3833/scripts/claude-launch-environment-policy.json
