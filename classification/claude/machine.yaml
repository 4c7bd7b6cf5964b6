# Facts about the machine, its ways to the network, and permissions that loosen. They hold for a child as much as for
# its parent, so they pass.
format: 2
entries:
  - name: CLAUDE_CODE_SANDBOXED
    class: config
    reason: >-
      Says that the whole environment is a sandbox, so that folders need no trust prompt. cmux drops it as a bypass of
      trust. We keep it because a child is in the same sandbox, and Claude Code's daemon hands it to its jobs too.
  - names: [CLAUDE_CODE_HOST_HTTP_PROXY_PORT, CLAUDE_CODE_HOST_SOCKS_PROXY_PORT]
    class: config
    reason: >-
      The sandbox sets them to its proxies' ports. "Host" here means the machine outside, and these proxies are a
      child's only way to the network too.
  - name: CLAUDE_CODE_REMOTE
    class: config
    reason: >-
      Says that the machine is a cloud session's container, which holds for every process in it. Claude Code passes it
      to teammates and restores it for children, and setup scripts test it.
    defaults: ['0', 'false']
  - names:
      - CLAUDE_CODE_CONTAINER_ID
      - CLAUDE_CODE_ENVIRONMENT_RUNNER_VERSION
      - CLAUDE_CODE_HOSTED_DESKTOP
      - CLAUDE_CODE_HOST_PLATFORM
      - CLAUDE_CODE_REMOTE_ENVIRONMENT_TYPE
    class: config
    reason: Describe the container or machine that a launcher provides. They are as true for a child as for its parent.
  - names: [CLAUDE_CODE_OFF_PERSONS_MACHINE, CLAUDE_SSH_DAEMON_CHILD, CLAUDE_SSH_RUN_DIR]
    class: config
    reason: >-
      Tell Claude Code that it runs on another machine than its user's, so that it opens no browser or window there.
      That holds for a child as well, and a lead tells its teammates so.
  - names: [CLAUDE_CODE_HOST_SHORT_SCRATCHPAD, CLAUDE_CODE_HOST_SHORT_TEMP_DIRS]
    class: config
    reason: >-
      Choose short names for temporary folders. A host may set them, but Claude Code hands the first to its jobs so that
      they agree on paths, and neither needs a host.
  - names:
      - CLAUDE_CODE_AGENT_PROXY_GH_API
      - CLAUDE_CODE_AGENT_PROXY_GH_SHIM
      - CLAUDE_CODE_AGENT_PROXY_GIT_CONFIG
      - CLAUDE_CODE_AGENT_PROXY_GIT_HOSTS
    class: config
    reason: >-
      Have git and gh go through a cloud container's egress proxy. The proxy stands between a child and the network too.
  - names: [ANTHROPIC_UNIX_SOCKET, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
    class: config
    reason: >-
      A socket through which model requests leave the machine, set by an SSH launcher or a runner. The credential beside
      it may be a mere placeholder, so a nested Claude Code has no other way to the model.
  - names:
      - AGENT_PROXY_URL
      - CCR_AGENT_PROXY_CA_CERT_B64
      - CCR_AGENT_PROXY_CA_WATCH_ENABLED
      - CCR_AGENT_PROXY_CONNECTION_LIMITS_DISABLED
      - CCR_AGENT_PROXY_ENABLED
      - CCR_AGENT_PROXY_FRAME_HOSTS
      - CCR_AGENT_PROXY_INCLUDE_HOSTS
      - CCR_AGENT_PROXY_JAVA_STORE_DIRECT_DISABLED
      - CCR_AGENT_PROXY_LONG_POOL_IDLE_DISABLED
      - CCR_AGENT_PROXY_MAX_BUSY_TUNNELS
      - CCR_AGENT_PROXY_NO_PROXY_LOCAL_ONLY
      - CCR_AGENT_PROXY_NSS_PRIVATE_VIEW_DISABLED
      - CCR_AGENT_PROXY_NSS_RECORDS_DISABLED
      - CCR_AGENT_PROXY_RECEIVE_GATE_DISABLED
      - CCR_AGENT_PROXY_RELAY_MODE
      - CCR_AGENT_PROXY_STANDALONE_URL
      - CCR_AGENT_PROXY_UPLOAD_GATE_DISABLED
      - CCR_EGRESS_GATEWAY_ENABLED
      - CCR_UPSTREAM_PROXY_ENABLED
      - SELF_HOSTED_RUNNER_AGENT_PROXY_URL
    class: config
    reason: >-
      Set up the relay to a cloud container's egress proxy. Claude Code consumes several when it starts the relay; any
      that are left describe the only way out.
  - names: [CLAUDE_CODE_BUBBLEWRAP, IS_SANDBOX]
    class: config
    reason: >-
      Say that the process is already inside a sandbox, as its children are. They loosen a rule: with either, Claude
      Code lets root bypass permissions.
  - names: [CLAUDE_CODE_EVAL_ALLOW_ARTIFACT_PUBLISH, CLAUDE_CODE_EVAL_ALLOW_FLAG_OVERRIDES]
    class: config
    reason: >-
      An operator's permissions for the evaluation command, set in the shell that starts it. Claude Code's daemon sheds
      them, but they name no session, and an evaluation that lost them would not do what its operator allowed.
  - name: CLAUDE_CODE_DISABLE_ADMIN_ENV_UNION
    class: config
    reason: >-
      Has Claude Code take variables from only the first source of managed settings, where it would merge them all. A
      child needs it to read the machine's policy as its parent does.
  - name: CLAUDE_CODE_REMOTE_SETTINGS_PATH
    class: config
    reason: >-
      Names a file that stands in for the settings fetched from an organisation. The public 2.1.337 mentions it in log
      messages, and does not follow it.
  - names:
      - CLAUDE_CODE_USER_DELEGATED_SESSION_ALLOWED_CHECK_MODELS
      - CLAUDE_CODE_USER_DELEGATED_SESSION_ANY_CHECK_MODEL
      - CLAUDE_CODE_USER_DELEGATED_SESSION_ROUTINE_SERVER_CHECK_PROVIDERS
      - CLAUDE_CODE_USER_DELEGATED_SESSION_SERVER_CHECK_PROVIDERS
    class: config
    reason: >-
      A runner's word on which models and providers may make a delegated session's checks. They replace or widen the
      built-in choice, so a child that kept CLAUDE_CODE_USER_DELEGATED_SESSION without them might find none that it may
      use.
  - name: CLAUDE_CODE_USER_DELEGATED_SESSION_ALLOWED_PROVIDERS
    class: config
    reason: >-
      By its name, the providers that a delegated session may use. 2.1.337's runner clears it for its sessions, and
      nothing in that source reads it.
