format: 1
entries:
  - names:
      - __CLAUDE_CC_COMMAND_TEXT_SAMPLE
      - __CLAUDE_CC_STAND_IN
    class: config
    reason: >-
      Named like the values that Claude Code hands to the shell of one command, which go. Only the names are known: no
      source or embedded script shows who sets them, or whether they guard something.
  - names:
      - CLAUDE_HOOK_GATE_BEFORE
      - CLAUDE_HOOK_GATE_IMPORTS
      - CLAUDE_HOOK_GATE_SCRIPT
    class: config
    reason: >-
      A Python script that 2.1.339 embeds reads them to put a check in front of one hook, and then removes them. No
      source shows who sets them, and without them the hook might run unchecked.
  - names:
      - ANT_CLAUDE_CODE_METRICS_ENDPOINT
      - ANT_OTEL_EXPORTER_OTLP_ENDPOINT
      - ANT_OTEL_EXPORTER_OTLP_PROTOCOL
      - ANT_OTEL_METRICS_EXPORTER
      - ANT_OTEL_RESOURCE_ATTRIBUTES
      - ANT_OTEL_TRACES_EXPORTER
    class: config
    reason: Settings for Anthropic's own telemetry. In 2.1.337's source they are declared among the other telemetry
      variables, and no use of them marks a session.
  - names:
      - ANT_OTEL_EXPORTER_OTLP_HEADERS
      - CCR_MANAGED_OTLP_HEADERS
    class: config
    reason: By their names, headers for a telemetry collector, which may hold its token. They pass as
      OTEL_EXPORTER_OTLP_HEADERS does, since an agent without them would stop reporting. Source only declares the first,
      and has nothing on the second.
  - names:
      - BUGHUNTER_AGENT_TIMEOUT
      - BUGHUNTER_BASE_BRANCH
      - BUGHUNTER_CODE_QUALITY
      - BUGHUNTER_DRY_RUN
      - BUGHUNTER_MAX_DURATION
      - BUGHUNTER_MODEL
      - BUGHUNTER_PR_AS_MERGED
      - BUGHUNTER_PR_NUMBER
      - BUGHUNTER_REPOSITORY
      - BUGHUNTER_RESULT_RELAY_MAX_SEC
      - BUGHUNTER_REVIEW_MD
      - BUGHUNTER_SHIP_SESSION
      - BUGHUNTER_TOTAL_WALLCLOCK
    class: config
    reason: >-
      Options of a cloud code review: what to review, with which model and for how long. In 2.1.337's source, Claude
      Code sends them with its request for the cloud session, and sets them for no local process.
  - name: BUGHUNTER_SHIP_REVIEW_AT_OPENING
    class: config
    reason: >-
      2.1.337's source only compares it with the keys of an object, probably the variables for a cloud review. What it
      switches there is not known.
  - names:
      - CCR_LAUNCH_FROM_FIRST_CONFIG
      - CCR_SHR_PROJECT_SETTINGS_FALLBACK
      - CCR_SHR_PROJECT_SETTINGS_FROM
      - CCR_SHR_REVIEW_OWN_CLONE
      - CCR_SHR_SESSION_IDLE_ELAPSED_MS
    class: config
    reason: >-
      By their names, instructions from the server to a self-hosted runner, as the other CCR_SHR_ names are. No source
      has them, and some may limit which settings a session trusts.
  - name: CLAUDE_CODE_OPENING_SYSTEM_TURN_IN_SYSTEM
    class: config
    reason: By its name, a switch for where the first system message goes in a request. No source has it.
  - names:
      - CLAUDE_GIT_CA_CONFIG
      - CLAUDE_GIT_HTTP_HELPER_DIR
    class: config
    reason: By their names, where git finds its certificates and its HTTP helper. No source shows who sets them, and a
      child's git may need them to reach its remote.
  - names:
      - CLAUDE_SDK_ENV_UPDATE_SKIPPED
      - CLAUDE_SDK_PROMPT_HISTORY_ITEM_DEPRECATED
      - CLAUDE_SDK_SETTINGS_ARGV_DEPRECATED
    class: config
    reason: By their names, codes of the SDK's warnings and no variables. No source confirms that, so they pass.
  - name: CS_COMPUTE_BIN
    class: config
    reason: >-
      Names another program for the Claude Science plugin's compute. 2.1.337's source reads it, and skips its check of
      the plugin's own program when it is set.
  - names:
      - CS_COMPUTE_GPUS_DEFAULT
      - CS_COMPUTE_KEEP_SANDBOX
      - CS_COMPUTE_MAC_GPU
    class: config
    reason: >-
      By their names, more settings of the Claude Science plugin's compute, one of which may keep its sandbox on. No
      source has them.
  - names:
      - SELF_HOSTED_RUNNER_AT_REST_GRACE_MS
      - SELF_HOSTED_RUNNER_DEFAULT_BRANCH_COPY_SECONDS
    class: config
    reason: >-
      By their names, time limits that an operator sets for a self-hosted runner. No source has them; the help text of
      2.1.358 mentions the first.
  - names: [SELF_HOSTED_RUNNER_HOOKS_IN_CHECKOUT, SELF_HOSTED_RUNNER_KEEP_CHECKOUT_SETTINGS]
    class: config
    reason: >-
      By their names, an operator's rules for which hooks and settings of a checkout count on a self-hosted runner.
      Whether they tighten or loosen is not known.
  - names:
      - VERTEX_REGION_CLAUDE_5_6_OPUS
      - VERTEX_REGION_CLAUDE_5_6_SONNET
    class: config
    reason: >-
      By their names, the Vertex regions of two newer models, like the ones that source shows for the older models.
  - names:
      - CLAUDE_CODE_COUNT_GARBAGE_COLLECTIONS
      - CLAUDE_CODE_STREAM_EVENT_HOLD_MS
      - CLAUDE_CODE_THREAD_CPU_ONE_IN
    class: config
    reason: >-
      Tuning and measuring of Claude Code's own process. In 2.1.337's source it can keep them from its subprocesses, but
      they name no session.
  - name: CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP
    class: config
    reason: >-
      Keeps a request for an old model from going to a newer one. Users set it, and so does Claude Code for a provider
      that is configured for it.
  - name: CLAUDE_CODE_ENABLE_CFC
    class: config
    reason: >-
      Turns Claude in Chrome on or off. Claude Code screens it in a settings file's variables, and it names no session.
  - name: CLAUDE_CODE_EXPERIMENTAL_CODE_MODE
    class: config
    reason: A user's opt-in to an experimental mode. Claude Code screens it in a settings file's variables, and reads it
      from the shell at its start.
  - names:
      - CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT
      - MAX_MCP_OUTPUT_TOKENS
      - MCP_TIMEOUT
    class: config
    reason: >-
      Limits on how long MCP servers may take and how much they may say. Claude Code can clear them when it prepares an
      isolated run; they are the user's settings.
  - names:
      - CLAUDE_CODE_PARKED_WAITS_FOR_PERSON
      - CLAUDE_CODE_PERMISSION_ASKS_REACH_PERSON
    class: config
    reason: >-
      By their names, a launcher's word on whether a person answers one session. A trace shows that Claude Code keeps
      them from its own children, so they seldom reach an heir. No harm of inheriting them is known.
  - name: CLAUDE_CODE_INPUT_WAITS_FOR_AUTO_MODE
    class: config
    reason: >-
      By its name, it makes a session wait for auto mode before it takes input. In a trace, a run with the value 1
      fails, and Claude Code keeps it from its children. It may be a restriction, and no source says, so it passes.
  - names:
      - CLAUDE_CODE_HAD_REPO_FILTER
      - CLAUDE_CODE_MCP_SERVE_START_REPOS
      - CLAUDE_CODE_PICKED_PROJECT
      - CLAUDE_CODE_REMOTE_CONNECTOR_LIMITS_SENT
      - CLAUDE_CODE_REMOTE_TOOLS_CHAT_TOOLS
      - CLAUDE_CODE_REMOTE_TOOLS_LINKED_MACHINE
      - CLAUDE_RUNNER_GIT_REPLY_CHECK_SAID
      - CLAUDE_RUNNER_NO_REPOSITORY_FOLDER
      - CLAUDE_RUNNER_PROJECT_SETTINGS
    class: config
    reason: >-
      By their names, what a cloud worker or a runner tells the one session that it starts. A trace shows that Claude
      Code keeps them from its children or its daemon. It does that with restrictions too, and no source tells these
      apart.
  - names:
      - CLAUDE_CODE_ACCOUNT_AUTO_COMPACT_WINDOWS
      - CLAUDE_CODE_EXIT_CAUSE_ON_STDERR
      - CLAUDE_CODE_FORCE_PROMPT_REFRESH_VERSION
      - CLAUDE_CODE_SWITCH_MODELS
    class: config
    reason: >-
      By their names, settings for one run's model, prompt or exit message. A trace shows that Claude Code keeps them
      from its children, but no source has them and no harm of inheriting them is known, so they pass.
  - name: CLAUDE_CODE_PERSONAL_CONFIG_FIX
    class: config
    reason: >-
      A launcher's advice, shown when CLAUDE_CODE_RESTRICT_PERSONAL_CONFIG holds something back. It limits nothing
      itself, and Claude Code hands it to jobs with that restriction.
  - name: CLAUDE_CODE_PERSONAL_HOOKS_OFF
    class: config
    reason: >-
      A launcher's word on why it left the user's hooks out. Claude Code keeps it from its children and its daemon, but
      it only picks a notice, and only beside CLAUDE_CODE_RESTRICT_PERSONAL_CONFIG, which an heir keeps too.
