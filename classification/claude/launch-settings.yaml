# Settings and restrictions that Claude Code resets or forwards when it starts a job, a teammate or a worker. All pass,
# except one waiver that a nested session must not gain.
format: 2
entries:
  - names:
      - CLAUDE_CODE_RESUME_INTERRUPTED_TURN
      - CLAUDE_CODE_RESUME_INTERRUPTED_TURN_MAX_AGE_MS
      - CLAUDE_CODE_RESUME_PROMPT
    class: config
    reason: >-
      Documented settings for finishing a turn that was cut off, which the daemon and runners also set for a restarted
      worker. Claude Code withholds them from its children, so one that is present was set for the next launch. They
      name no session, and act only on one that is resumed.
  - name: CLAUDE_CODE_DISABLE_DEFERRED_TOOL_RESUME
    class: restriction
    harm: read
    reason: >-
      A launcher sets it to keep a resumed session from running a tool call that a hook put off. Claude Code withholds
      it from its children, but a session that loses it runs that call on resume.
  - name: CLAUDE_CODE_RESUME_HINT_COMMAND
    class: config
    reason: >-
      A wrapper's own name, which replaces `claude` in the hint on how to resume. Claude Code withholds it from its
      children, so one that is present is for the session that the wrapper is about to start. It changes only that hint.
  - name: CLAUDE_CODE_SKIP_PROMPT_HISTORY
    class: restriction
    harm: run
    reason: >-
      The user's switch for saving no transcript and no prompt history. Claude Code clears it for background jobs, but
      any other child that loses it writes what the user wanted unwritten.
  - name: CLAUDE_CODE_EVEN_MORE_DANGEROUSLY_SKIP_PERMISSIONS
    class: identity
    harm: read
    beside: [CLAUDE_CODE_CHILD_SESSION]
    reason: >-
      A user's waiver, for one launch with permissions bypassed, of the checks on dangerous removals and browser
      actions. Claude Code withholds it from its children and ignores it beside CLAUDE_CODE_CHILD_SESSION. A child that
      lost that marker and kept the waiver would skip checks that bound it.
  - name: CLAUDE_CODE_EXIT_AFTER_STOP_DELAY
    class: config
    reason: A documented idle limit for unattended runs. Remote Control and runners set their own for each worker.
  - names: [CLAUDE_CODE_PLUGIN_CACHE_DIR, CLAUDE_CODE_PLUGIN_SEED_DIR]
    class: config
    reason: >-
      Where plugins are cached and seeded from. Claude Code forwards them to the tmux sessions that it starts.
  - name: CLAUDE_CODE_PLUGIN_DIRS
    class: config
    reason: >-
      The user's extra plugin folders. Claude Code hands them to its children as absolute paths, and its daemon sheds
      them only because each job gets its dispatcher's. A child without them lacks those plugins and their hooks.
  - names: [CLAUDE_CODE_HOST_FIRST_TURN_PLUGIN_FETCH_TIMEOUT_MS, CLAUDE_CODE_SYNC_PLUGIN_INSTALL]
    class: config
    reason: >-
      Make the first turn wait for plugins, and limit that wait. Claude Code unsets the switch once it has waited, and
      neither needs a host.
  - names: [CLAUDE_CODE_SKIP_PLUGIN_LOCAL_MCP_SERVERS, CLAUDE_CODE_SKIP_PLUGIN_MCP_BUNDLES]
    class: restriction
    harm: read
    reason: >-
      A launcher sets them to keep plugins from starting local or bundled MCP servers. The daemon sheds them so that one
      launcher's choice does not bind every job, but a child that loses them starts those servers.
  - name: CLAUDE_CODE_PLUGIN_REMOTE_MCP_REACHABLE_HOSTS_HINT
    class: restriction
    harm: read
    reason: >-
      A launcher's list of reachable hosts: a plugin's remote MCP server on any other host is left out. The daemon sheds
      it, but a child that loses it tries to connect to all of them.
  - names:
      - CLAUDE_CODE_DISABLE_AGENT_PROGRESS_SUMMARIES
      - CLAUDE_CODE_DISABLE_IN_PLACE_DELTAS
      - CLAUDE_CODE_DISABLE_IN_PROCESS_SHELL_READS
      - CLAUDE_CODE_DISABLE_MCP_TASKS
      - CLAUDE_CODE_DISABLE_PROACTIVITY
      - CLAUDE_CODE_DISABLE_SUBAGENT_NAMES
    class: config
    reason: >-
      Opt-outs that Claude Code copies into each job that a session dispatches, so that a feature turned off stays off.
  - name: CLAUDE_CODE_DISABLE_CRON
    class: restriction
    harm: read
    reason: >-
      Turns off scheduled prompts, and Claude Code forwards it to jobs and teammates. A child that loses it may schedule
      work.
  - name: CLAUDE_CODE_DISABLE_FILE_MENTIONS
    class: restriction
    harm: read
    reason: >-
      Keeps a mention of a file in a prompt from attaching that file, and Claude Code forwards it to jobs and teammates.
      Without it, a prompt's text can pull files into a child's context.
  - names: [CLAUDE_CODE_DISABLE_FAST_MODE, CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL]
    class: config
    reason: >-
      Documented opt-outs, which the desktop app also sets when it runs under an organisation's configuration.
  - name: CLAUDE_CODE_DISABLE_BUNDLED_SKILLS
    class: restriction
    harm: read
    reason: >-
      Takes the bundled skills from the model. Users set it, and so does the desktop app on an organisation's behalf; a
      child that loses it has them again.
  - names:
      - CLAUDE_CODE_DISABLE_FEATURE_FLAGS
      - CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC
      - CLAUDE_CODE_WITHHOLD_PRODUCT_EVENTS
    class: restriction
    harm: read
    reason: >-
      Privacy switches that stop traffic to Anthropic beyond the model's. Claude Code forwards them to what it starts,
      and losing one would turn that traffic back on.
  - names: [CLAUDE_CODE_BYOC_ENABLE_DATADOG, CLAUDE_CODE_ENABLE_TELEMETRY, CLAUDE_CODE_ENHANCED_TELEMETRY_BETA]
    class: config
    reason: >-
      Turn on the export of telemetry. Gateways and runners set them for an organisation, which wants its child sessions
      counted too.
  - name: CLAUDE_CODE_OTEL_DIAG_STDERR
    class: config
    reason: >-
      Prints the telemetry exporter's errors on stderr, and a runner sets it for its workers. Claude Code withholds it
      together with the OTEL_ names, but an heir only prints its own errors.
  - name: CLAUDE_CODE_DIAGNOSTICS_FILE
    class: config
    reason: A log that a launcher or a user asks for. An heir appends to it, which is untidy but does no harm.
  - names: [CLAUDE_CODE_DISABLE_ALTERNATE_SCREEN, CLAUDE_CODE_FORCE_FULLSCREEN_UPSELL, CLAUDE_CODE_NO_FLICKER]
    class: config
    reason: >-
      Choose the renderer. Claude Code leaves them out only of the restart by which the user has just chosen another.
  - name: CLAUDE_CODE_DISABLE_BG_STABLE_PATH
    class: config
    reason: >-
      The user's opt-out from running jobs under a fixed path on macOS. The daemon turns it into a flag of its own for
      each job.
  - names:
      - CLAUDE_CODE_MAX_RETRIES
      - CLAUDE_CODE_RETRY_WATCHDOG
      - CLAUDE_ENABLE_STREAM_WATCHDOG
      - CLAUDE_STREAM_IDLE_TIMEOUT_MS
    class: config
    reason: >-
      How long to bear with a slow or failing API. Runners and the desktop app set values for unattended work, and so
      may any user.
  - name: CLAUDE_CODE_OVERLOADED_RETRY_MAX_WAIT_MS
    class: config
    reason: >-
      How long the main conversation waits for an overloaded API, unless another retry setting applies. Claude Code
      withholds and sheds it, but it is only a duration, and holds as well for an heir.
  - names: [CLAUDE_CODE_MCP_STARTUP_WAIT_MS, CLAUDE_CODE_SPARE_DEFER_ALL_MCP]
    class: config
    reason: >-
      Say how long the first turn waits for MCP servers, and whether a process started in advance holds them back until
      it is claimed. Claude Code withholds them from its children, but they change only when servers connect.
  - name: CLAUDE_CODE_UPFRONT_TOOLS
    class: config
    reason: >-
      Lists tools to declare in the first request, where they would otherwise be left to tool search. Claude Code
      withholds and sheds it, but it grants no tool, and an item that matches none is ignored.
  - name: CLAUDE_CODE_RESUME_SESSIONSTART_HOOKS_WAIT_MS
    class: config
    reason: >-
      Limits how long a resumed session waits for its start hooks; an administrator's hooks are always awaited. Claude
      Code withholds and sheds it, but it is a duration that ties an heir to no session.
  - names: [CLAUDE_CODE_SLEEP_COMPACT, CLAUDE_CODE_SLEEP_COMPACT_AFTER_MS]
    class: config
    reason: >-
      Make an idle cloud worker compact its conversation before the prompt cache expires, and say when. Claude Code
      withholds and sheds them, but they name no session, and only a headless run in a cloud container compacts that
      way.
  - name: CLAUDE_CODE_STOP_HOLD_SECONDS
    class: config
    reason: >-
      Times the stop of a session that sleeps between turns. It is launch tuning, and ties the session to nothing.
  - names: [CLAUDE_CODE_WARN_DISK_FREE_GIB, CLAUDE_CODE_WARN_MEMORY_FREE_GIB]
    class: config
    reason: >-
      Thresholds for warning the model that disk or memory is running out. Claude Code withholds and sheds them, and a
      nested session ignores them. A child shares the machine, so its warning would be true.
  - names:
      - CLAUDE_CODE_AGENT_PROGRESS_SUMMARIES
      - CLAUDE_CODE_EMIT_STOP_HOOK_EVENTS
      - CLAUDE_CODE_EMIT_USER_PROMPT_SUBMIT_HOOK_EVENTS
    class: config
    reason: >-
      Ask for subagents' progress summaries and for hook events on the output stream. Claude Code withholds them from
      its children, so one that is present was set by the program that will read the next stream. They need no answer
      from it.
  - names: [CLAUDE_CODE_ARTIFACT_SHARE, CLAUDE_CODE_ARTIFACT_VERSIONS]
    class: config
    reason: >-
      Turn on the sharing and the version history of artifacts. Claude Code withholds and sheds them, but they name no
      session or host, and sharing stays off outside a desktop or cloud session.
  - name: CLAUDE_CODE_SKILL_PROPOSALS
    class: config
    reason: >-
      A feature switch that a host turns on for its session, and that jobs don't get. It only offers a tool, and no harm
      from inheriting it is known.
  - name: CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD
    class: config
    reason: A documented switch for reading instructions from added folders, which runners turn on by default.
  - names: [CLAUDE_CODE_CONFIG_WATCH_EVENTS, CLAUDE_CODE_MANAGED_CONFIG_PREFETCH]
    class: config
    reason: >-
      Tune what a launched worker watches and fetches at start. Each launch gets its own values, and neither names a
      session.
  - name: CLAUDE_CODE_GIT_CHECK_ONLY_IN_REPOSITORY
    class: config
    reason: >-
      Skips one stock Stop hook, a check of git's state, in a folder that is in no repository. Claude Code unsets it
      once read, so no child gets it, but an heir would judge by its own folder.
  - name: CLAUDE_CODE_REQUIRED_PLUGINS_HOLD
    class: restriction
    harm: read
    reason: >-
      In a hosted worker, it treats the hooks of plugins that an organisation requires as the organisation's own.
      Without it, those hooks stop where only managed hooks may run, and a local settings file can turn off the syncing
      of plugins.
  - name: CLAUDE_CODE_REPORT_FINDINGS
    class: config
    reason: >-
      Turns on the tool that reports review findings to an app. Evaluation runs clear it, and it needs no particular
      host.
  - name: CLAUDE_CODE_WEBFETCH_MCP_TOOL
    class: restriction
    harm: read
    reason: >-
      Pins web fetches to an organisation's MCP tool, and refuses them while that tool is not connected. Claude Code
      forwards it to jobs and teammates, and a child that loses it fetches pages directly.
  - name: CLAUDE_CODE_REMOTE_TOOLS_FORWARD
    class: config
    reason: >-
      Lets a cloud session forward tool calls to a machine that its user has attached. Claude Code withholds it from its
      children, but it names no machine or session, and alone it connects to nothing.
  - names: [CLAUDE_CODE_MCP_SERVE_TOOL_OUTPUT, CLAUDE_CODE_MCP_SERVE_TUNNEL_BINARY_FRAMES]
    class: config
    reason: >-
      Choose the output and frame formats of a tool server. A runner sets them, and they mean nothing to any other
      command.
  - name: CLAUDE_CODE_USE_CCR_V2
    class: config
    reason: >-
      Chooses the newer transport for cloud sessions. Runners still set it, though recent builds no longer look at it.
  - name: CLAUDE_CHROME_PERMISSION_MODE
    class: config
    reason: >-
      The permission mode of the browser tools. Claude Code sets it for its browser server from the session's own mode,
      and users set it to be asked.
  - name: CLAUDE_INTERNAL_FC_OVERRIDES
    class: config
    reason: Overrides of feature flags, for testing. Evaluation runs are given their own.
  - names: [CCR_SESSION_PROFILE, SYSTEM_REMINDER_MEMORY_CONTEXT]
    class: config
    reason: >-
      A cloud launcher's choice of features for a kind of session. Remote Control resets them, and they name no single
      session.
  - name: CCR_BYOC_RESOURCE_WATCHDOG_TELEMETRY
    class: config
    reason: >-
      Turns on the reports of the disk and memory watchdog on a self-hosted runner. Claude Code withholds and sheds it,
      but it names no session, and a lock file keeps a second process from repeating the readings.
  - names: [USE_LOCAL_OAUTH, USE_STAGING_OAUTH]
    class: config
    reason: >-
      Point sign-in at a test deployment. A runner sets the second to match its server, and a child needs the same.
  - name: DISABLE_AUTOUPDATER
    class: config
    reason: >-
      The user's switch against updates. Runners, evaluation runs and the desktop app set it too, and losing it would
      let a pinned install update itself.
  - names: [DISABLE_ERROR_REPORTING, DISABLE_FEEDBACK_COMMAND, DISABLE_GROWTHBOOK, DISABLE_TELEMETRY]
    class: restriction
    harm: read
    reason: >-
      A user's or an organisation's bans on sending error reports, feedback, flag requests and usage data. A child that
      loses one may send them.
  - names: [ENABLE_CLAUDEAI_MCP_SERVERS, ENABLE_TOOL_SEARCH, MCP_CONNECTION_NONBLOCKING, MCP_TOOL_TIMEOUT]
    class: config
    reason: >-
      Documented settings for MCP servers and their tools, which evaluation runs and the desktop app also fix for their
      own sessions.
  - name: ENABLE_BETA_TRACING_DETAILED
    class: config
    reason: Turns on detailed traces. An organisation's collector settings turn it off, and otherwise it is the user's.
  - name: FORCE_CODE_TERMINAL
    class: config
    reason: >-
      Makes Claude Code treat the terminal as an editor's. It is cleared for jobs, which have another terminal, but only
      a user sets it.
  - name: CLAUDE_CODE_CERT_STORE
    class: config
    reason: >-
      Chooses the certificate authorities that Claude Code trusts. It is set aside only where a host manages the
      provider, and behind a company's proxy nothing connects without it.
  - name: CLAUDE_CODE_POST_FOR_SESSION_INGRESS_V2
    class: config
    reason: >-
      Older releases of Remote Control set it to choose how a session posts its events. It holds no address or id.
  - name: CLAUDE_CODE_SCROLL_SPEED
    class: config
    reason: The user's scrolling speed, which Claude Code's own dialog for it sets and clears.
  - name: USER_TYPE
    class: config
    reason: >-
      Tells Anthropic's internal builds from public ones. Public builds fix it to one value, and the name is common
      enough to be someone else's.
  - names:
      - BUN_GC_RUNS_UNTIL_SKIP_RELEASE_ACCESS
      - BUN_GC_TIMER_DISABLE
      - BUN_GC_TIMER_INTERVAL
      - BUN_IDLE_GC_SECONDS
      - MIMALLOC_PURGE_DELAY
      - MIMALLOC_PURGE_HOLES
      - MIMALLOC_PURGE_HOLES_LARGE_FLOOR
      - MIMALLOC_PURGE_HOLES_LARGE_FLOOR_EPOCHS
      - MIMALLOC_PURGE_HOLES_MIN_INTERVAL
    class: config
    reason: >-
      Tune the memory management of the runtime that Claude Code is built on. It keeps a launcher's values from its
      tools, and any other program on that runtime may want them.
  - name: BUN_ENABLE_CRASH_REPORTING
    class: config
    reason: >-
      The runtime's switch for uploading crash reports. Claude Code turns it off for jobs whose user has opted out, and
      losing it would turn uploads back on.
  - name: BUN_TLS_REFUSE_DISTRUSTED_KEYS
    class: config
    reason: >-
      A switch for the runtime's certificate checks, which Claude Code counts as strict when it is unset or 1. It is the
      user's choice for the machine's network, and names no session.
