# Settings that a launcher tunes for a cloud worker, and that Remote Control resets for its own children. None names a
# session.
format: 1
entries:
  - names:
      - CLAUDE_CODE_CCR_EARLY_HYDRATE_PREFETCH
      - CLAUDE_CODE_CCR_EARLY_MODEL_CATALOG
      - CLAUDE_CODE_CCR_EARLY_PLUGINS_SYNC
      - CLAUDE_CODE_CCR_EARLY_REMOTE_CONNECT
      - CLAUDE_CODE_CCR_EARLY_SKILLS_SYNC
      - CLAUDE_CODE_CCR_EARLY_START_HOOKS
      - CLAUDE_CODE_CCR_EARLY_SYNC_AFTER_SETTINGS_REFUSAL
      - CLAUDE_CODE_CCR_EVENT_FLUSH_POLICY
      - CLAUDE_CODE_CCR_FOLD_FIRST_TURN_RESCAN
      - CLAUDE_CODE_CCR_ONE_PLUGIN_LOAD_PER_RELOAD
      - CLAUDE_CODE_CCR_OWN_CONNECTION_POOL
      - CLAUDE_CODE_CCR_REQUESTS_BY_FETCH
      - CLAUDE_CODE_CCR_SKIP_FRESH_MIGRATIONS
      - CLAUDE_CODE_CCR_SKIP_HYDRATE_ON_CURRENT_TIP
      - CLAUDE_CODE_CCR_SLOW_SKILLS_WATCH
      - CLAUDE_CODE_CCR_WORKER_SOCKET
    class: config
    reason: >-
      Switches for how a cloud worker starts up and talks to its service. Remote Control resets them for its children,
      and outside a worker they do nothing.
  - names:
      - CLAUDE_CODE_FEATURE_FLAGS_KICK_FROM_INIT
      - CLAUDE_CODE_FEATURE_FLAGS_KICK_ON_WARM_CACHE
      - CLAUDE_CODE_GROWTHBOOK_KICK_FROM_INIT
      - CLAUDE_CODE_GROWTHBOOK_KICK_ON_WARM_CACHE
      - CLAUDE_CODE_PROJECTS_FEATURE_FLAGS
    class: config
    reason: >-
      Say when and for what feature flags are fetched. A cloud launcher's values are not handed to Remote Control
      children, but they are mere tuning.
  - names:
      - CLAUDE_CODE_CHROME_LATE_MCP_SERVER
      - CLAUDE_CODE_MCP_ALWAYS_LOAD_JOIN_BEFORE_INPUT
      - CLAUDE_CODE_MCP_NO_REDIAL_AFTER_POLICY_REFUSAL
      - CLAUDE_CODE_MCP_REGISTRY_FETCH_AT_STARTUP
      - CLAUDE_CODE_MCP_SKIP_UNCHANGED_RELIST
      - CLAUDE_CODE_SKIP_MCP_DEBUG_LOG_FILES
    class: config
    reason: >-
      Trim the work done for MCP servers at a worker's start. They name no server or session, and are reset only so that
      each launcher's own apply.
  - names:
      - CLAUDE_CODE_INCREMENTAL_REQUEST_BODY
      - CLAUDE_CODE_JIT_POLICY_AFTER_STARTUP
      - CLAUDE_CODE_MAIN_REPLY_HOLD_MS
      - CLAUDE_CODE_PLAIN_DELTA_DIRECT_WRITE
      - CLAUDE_CODE_PLAIN_DELTA_FAST_PATH
      - CLAUDE_CODE_PLAIN_DELTA_TAKE_AT_SOURCE
      - CLAUDE_CODE_REMOTE_STALL_CHECK_INTERVAL_MS
      - CLAUDE_CODE_STREAM_TIMER_SLACK_MS
      - CLAUDE_CODE_UNWATCHED_REPLY_HOLD_MS
    class: config
    reason: >-
      Performance trials for how a worker builds requests and streams replies. Remote Control starts its children
      without them, and inherited they change only timing.
  - names:
      - CLAUDE_CODE_DISABLE_RESUME_LOAD_GOODBYE_SKIP
      - CLAUDE_CODE_DISABLE_TRANSCRIPT_READ_AHEAD
      - CLAUDE_CODE_TRANSCRIPT_SLIM_TOOL_RESULTS
      - CLAUDE_CODE_TRANSCRIPT_TAIL_LOAD
    class: config
    reason: Tune how a transcript is loaded on resume. Which transcript that is, they don't say.
  - names:
      - CLAUDE_CODE_FETCH_PERSONAL_CLOUD_CONFIGURATION
      - CLAUDE_CODE_SYNC_PLUGINS_DOWNLOAD_CONCURRENCY
      - CLAUDE_CODE_SYNC_SESSION_REFS
    class: config
    reason: >-
      Say what a cloud worker downloads of its user's skills, plugins and configuration. The session that they would act
      for is named elsewhere, and goes.
  - names:
      - CLAUDE_CODE_MEMORY_CONTEXT_NO_WAIT
      - CLAUDE_CODE_MEMORY_SUBAGENT_APPEND
      - CLAUDE_CODE_POST_TURN_MEMORY
      - CLAUDE_CODE_POST_TURN_MEMORY_CONFIG
      - CLAUDE_CODE_POST_TURN_MEMORY_SYNC
    class: config
    reason: >-
      Switches for when memory is read and written, which a cloud launcher sets for its worker. They hold no memory
      themselves.
  - name: CLAUDE_CODE_KEEP_AGENT_MEMORY
    class: config
    reason: >-
      Leaves subagents their own memory where a launcher has turned automatic memory off. Claude Code withholds and
      sheds it, but it names no session or store, and an opt-out in a settings file still wins.
  - names:
      - CLAUDE_CODE_DISABLE_HELD_MESSAGE_RECOGNITION
      - CLAUDE_CODE_POLL_EVENTS
      - CLAUDE_CODE_POLL_EVENT_DECLARATIONS
      - CLAUDE_CODE_QUEUED_NOTIFICATIONS_BY_POLL
    class: config
    reason: >-
      Say how a cloud worker takes in events and messages. No harm outside a worker is known.
  - name: CLAUDE_CODE_REPLY_GATE_POLICY
    class: config
    reason: >-
      A runner copies it from the server, to make a worker that ends its turn without a reply tool try again. Claude
      Code unsets it at start and withholds it from its children. An heir that lacks those tools is not asked again, so
      it passes.
  - names:
      - CLAUDE_CODE_FIRST_CALL_THINKING_TITLES
      - CLAUDE_CODE_FIZZY_GROVE
      - CLAUDE_CODE_THINKING_RESUMPTION
      - CLAUDE_CODE_WITTY_DEWDROP
    class: config
    reason: >-
      Experiments that the server assigns to a cloud session, two under code names. Remote Control resets them, and they
      carry no id.
  - names: [CLAUDE_CODE_BASE_REF, CLAUDE_CODE_BASE_REFS, CLAUDE_CODE_REPO_CHECKOUTS]
    class: config
    reason: >-
      Say which repositories a container has checked out, and against which branches. They describe its disk, which a
      child shares.
  - name: CLAUDE_CODE_REPORT_REPO_PROVENANCE
    class: config
    reason: >-
      Lets a self-hosted worker report its checkouts to its session's service. The daemon sheds it, but only such a
      worker reports, and on a runner a false value is the operator's veto, which must not be lost.
  - names:
      - CLAUDE_CODE_ATTACHMENTS_IN_USER_DATA
      - CLAUDE_CODE_DIFF_COPY_ROOT
      - CLAUDE_CODE_UPLOADS_KEPT_IN
      - CLAUDE_STAGE_FILE_ROOT
    class: config
    reason: >-
      Say where a cloud worker keeps uploads and scratch copies. They are places in the container, and only a worker
      writes there.
