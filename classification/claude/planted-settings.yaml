# Names that Claude Code sets for its children, or takes from its launcher, and that pass all the same.
format: 2
entries:
  - name: CLAUDE_EFFORT
    class: config
    reason: >-
      Planted by the function that plants CLAUDE_PID, and public sanitizers disagree on it. It holds an effort level,
      which names no session and does no harm when inherited, and scripts read it as a preference, so it passes.
  - names: [TRACEPARENT, TRACESTATE]
    class: config
    reason: >-
      The W3C trace context. Claude Code plants the parent span when tracing is on, so some sanitizers drop it. CI
      systems and the agent SDK set it on purpose to join an agent to their trace, and a stale one only misplaces spans,
      so it passes.
  - name: CLAUDE_CODE_PERSONS_COREDUMP_FILTER
    class: config
    reason: >-
      Runs of 2.1.358 plant it in every child, holding a core dump mask such as the kernel's default. It seems to keep
      the user's own mask for restoring; no source confirms that, and it names no session.
  - name: CLAUDE_CODE_TASK_LIST_ID
    class: config
    reason: >-
      Users set it to make several sessions share one task list, and a lead sets it for its teammates. It looks like
      identity, but sharing it is the point.
  - name: CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS
    class: config
    reason: The user's switch for agent teams, which a lead also sets for each teammate that it starts.
  - names: [CLAUDE_CODE_TMPDIR, CLAUDE_TMPDIR]
    class: config
    reason: >-
      Where Claude Code keeps temporary files. A sandboxed shell gets a folder that it may write to, which its children
      need as well.
  - names: [CLAUDE_CODE_SAFE_MODE, CLAUDE_CODE_SIMPLE]
    class: config
    reason: >-
      Set by the user, or by the --bare and --safe-mode options, to start without hooks, plugins and the like. A daemon
      born in such a session would start every later one so, and in bare mode without the subscription's sign-in.
    harm: run
    modeSwitch: true
    despiteRestriction: >-
      They leave out one session's extensions, guarding hooks among them, and forbid nothing. Claude Code clears them
      for its own daemon, and an agent that is started directly keeps them.
  - names: [CLAUDE_CODE_DISABLE_AUTO_MEMORY, CLAUDE_CODE_DISABLE_CLAUDE_MDS]
    class: config
    reason: >-
      Documented switches that keep memory and instruction files out of a session. Evaluation runs set both, and safe
      mode the second.
  - name: CLAUDE_CODE_AGENT
    class: config
    reason: >-
      The --agent option copies the agent's name here, for the list of running sessions. An heir is at worst listed
      under that name.
  - name: CLAUDE_CODE_COORDINATOR_MODE
    class: restriction
    harm: run
    reason: >-
      Turns on coordinator mode, in which the main agent must delegate commands and edits to workers. A user sets it,
      and Claude Code changes it to match a resumed session. A headless child that loses it gets the shell and file
      tools back.
  - name: CLAUDE_CODE_ENABLE_APPEND_SUBAGENT_PROMPT
    class: config
    reason: >-
      A documented switch, which the option that appends to subagents' prompts also turns on. Alone it appends nothing.
  - name: CLAUDE_CODE_ALT_SCREEN_FULL_REPAINT
    class: config
    reason: A rendering switch that users may set. Claude Code also turns it on for jobs and the agent view on Windows.
  - name: CLAUDE_REMOTE_CONTROL_SESSION_NAME_PREFIX
    class: config
    reason: >-
      The user's prefix for the names of Remote Control sessions, which the matching option also sets. It names no
      session.
  - names: [CLAUDE_AX_SCREEN_READER, CLAUDE_AX_SCREEN_READER_FROM_EDITOR]
    class: config
    reason: >-
      Screen reader mode, which Claude Code carries across restarts and into jobs. Losing it would lock its user out of
      the interface.
  - names: [CLAUDE_CODE_ALLOW_OTHER_MODELS, CLAUDE_CODE_CLIENT_DATA_URL, CLAUDE_CODE_REMOVE_PROMPT_STRINGS]
    class: config
    reason: >-
      Choose a client configuration document and how strictly it applies. Options set them too, and each job takes them
      from its own dispatcher, but they are the user's choice.
  - name: CLAUDE_CODE_HOOKS_SAME_THREAD
    class: config
    reason: >-
      Runs function hooks on the main thread. The plugin test command sets it for itself, and it changes only where
      hooks run.
  - name: CLAUDE_CODE_HOVER_REST
    class: config
    reason: A feature flag under a code name, which the daemon pins for its jobs so that both use one storage backend.
  - name: CLAUDE_CODE_GC_TIMER_FOR_THIS_PROCESS
    class: config
    reason: >-
      Asks Claude Code to keep BUN_GC_TIMER_INTERVAL from its children. It deletes both names at start, so one that is
      present is a launcher's, for the next process. Without it, the interval would reach that process's tools.
  - names:
      - CLAUDE_CODE_3P_PROBE_WROTE_HAIKU_DEFAULT
      - CLAUDE_CODE_3P_PROBE_WROTE_OPUS_DEFAULT
      - CLAUDE_CODE_3P_PROBE_WROTE_SONNET_DEFAULT
      - CLAUDE_CODE_3P_SEEDED_OPUS_DEFAULT
      - CLAUDE_CODE_3P_SEEDED_SONNET_DEFAULT
    class: config
    reason: >-
      Note that Claude Code, and not the user, chose a default model on Bedrock or Vertex. The model variable passes, so
      these must too, or the choice would look like the user's pin.
  - name: CLAUDE_CODE_ENABLE_SDK_FILE_CHECKPOINTING
    class: config
    reason: >-
      The SDK sets it when its caller asks for file checkpoints, and callers also set it themselves. Inherited, it only
      makes Claude Code keep backups.
  - names: [CLAUDE_CODE_PROXY_AUTHENTICATE, CLAUDE_CODE_PROXY_HOST, CLAUDE_CODE_PROXY_URL]
    class: config
    reason: >-
      Tell the proxy authentication helper which proxy is asking, and with what challenge. They are set anew for each
      call and describe the network, not a session.
  - names:
      - CLAUDE_CODE_MARKETPLACE_NAME
      - CLAUDE_CODE_MARKETPLACE_URL
      - CLAUDE_CODE_MCP_SERVER_NAME
      - CLAUDE_CODE_MCP_SERVER_URL
      - CLAUDE_CODE_PLUGIN_ARCHIVE_URL
      - CLAUDE_CODE_PLUGIN_NAME
    class: config
    reason: >-
      Tell a headers helper which server, marketplace or plugin the headers are for. Claude Code sets them for each call
      and never reads them back.
  - name: CLAUDE_HELPER_CONTEXT
    class: config
    reason: Tells a credential helper whether it may prompt. Each call gets its own value, and no agent reads it.
  - name: CLAUDE_CODE_VERSION
    class: config
    reason: >-
      Claude Code gives its release to a policy helper here, and never reads it. Install scripts and images use the same
      name to pin a release.
  - names: [CLAUDE_CODE_POLICY_HELPER_PS1_PATH, CLAUDE_CODE_POLICY_HELPER_PSMODULEPATH]
    class: config
    reason: >-
      Give a PowerShell policy helper its script and module path. They are set for each call, and only that helper's
      wrapper reads them.
  - name: CLAUDE_PLUGIN_FEATURE_FLAGS
    class: config
    reason: >-
      Feature flags for one plugin's MCP server. Claude Code withholds an inherited value from each server that it
      starts, and never reads one, so a stale value misleads no session.
  - name: CLAUDE_CODE_FOUND_REPOSITORY_GIT
    class: config
    reason: >-
      Flags a git command that Claude Code runs in a repository that it found by itself. Only Claude Code's own process
      launcher looks at it.
  - name: CLAUDE_SCRIPT_HOOK_ACK
    class: config
    reason: >-
      A start-up handshake between Claude Code and one script hook. It is taken from that hook's own variables, so an
      inherited one has no effect.
  - name: CLAUDE_CODE_WATCHED_SLEEP
    class: config
    reason: >-
      The shell tool puts it before a sleep command, to find that process again. A sleep starts nothing, so no agent
      inherits it.
  - name: CLAUDE_CODE_PLUGIN_ATTRIBUTION
    class: config
    reason: >-
      A launcher's record, by folder, of each plugin's marketplace and of whether an organisation requires it. Claude
      Code withholds it from its children, but it is as true for an heir that loads the same folders. Without it,
      settings could turn off a required plugin.
  - name: CLAUDE_CODE_SKILL_ATTRIBUTION
    class: config
    reason: >-
      A launcher's record, by folder, of the ids of skills and their plugins. Claude Code withholds it from its
      children, but it applies only to a skill loaded from that same folder, and names no session.
  - names: [CLAUDE_CODE_PLAN_MODE_REQUIRED, CLAUDE_CODE_TEAMMATE_COMMAND]
    class: config
    reason: >-
      The program with which teammates are started, and whether they must plan first. Both are the user's to set; a
      teammate's own id and team travel as arguments.
  - names:
      - CS_COMPUTE_CONFIG
      - CS_COMPUTE_ISOLATION_DEFAULT
      - CS_COMPUTE_SANDBOX
      - CS_DATA_ROOT
      - CS_ON_THIS_COMPUTER
      - CS_PROJECT_FILES
    class: config
    reason: >-
      Settings of the Claude Science plugin, for its compute, data and file access. Claude Code fills in some when it
      serves that plugin, and leaves the user's own alone.
  - name: VITALS_CLI_VERSION
    class: config
    reason: Gives Claude Code's release to its resource monitor, a helper that starts nothing.
  - name: CLAUDE_CODE_PROCESS_WRAPPER
    class: restriction
    harm: read
    reason: >-
      An organisation's launcher, through which Claude Code must start its daemon and background sessions. It sets the
      variable from settings for its descendants. A child that has neither starts them unwrapped.
  - name: BUN_INSTALL_CACHE_DIR
    class: config
    reason: >-
      Bun's package cache. Claude Code points it at a scratch folder while it installs a plugin's dependencies, and
      otherwise it is the user's.
  - name: CLAUDE_TEST_PROJECT_DIR
    class: config
    reason: >-
      One release gives the project's folder under this name to the browser server of its testing plugin. That server
      starts no agent, and nothing else reads the name.
