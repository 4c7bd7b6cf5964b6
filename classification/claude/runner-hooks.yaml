# What a self-hosted runner tells its operator's hooks. The session's UUID is in cloud-sessions.yaml.
format: 1
entries:
  - names:
      - CLAUDE_RUNNER_ACCOUNT_EMAIL
      - CLAUDE_RUNNER_ACCOUNT_ID
      - CLAUDE_RUNNER_ATTEMPT
      - CLAUDE_RUNNER_CORRELATION_ID
      - CLAUDE_RUNNER_ORDER_ID
      - CLAUDE_RUNNER_ORDER_SERVER_TIME
      - CLAUDE_RUNNER_POOL_ID
      - CLAUDE_RUNNER_SPAWN_REASON
    class: config
    reason: >-
      Describe a work order to the hook that provisions a machine for it. That hook's job is to hand them on, and no
      session reads them.
  - name: CLAUDE_RUNNER_WORK_ORDER_FILE
    class: secret
    reason: >-
      The file that holds a signed work order, for the hook that provisions a machine. The order is a credential, which
      that hook has to hand on.
  - name: CLAUDE_RUNNER_SESSION_ID
    class: config
    reason: >-
      The session for which a runner calls a hook. Claude Code reads it only to sign commits, so an agent that a hook
      starts cannot make a signed commit without it.
  - names:
      - CLAUDE_RUNNER_CHECKOUT_PATH
      - CLAUDE_RUNNER_GIT_MOUNT_URL
      - CLAUDE_RUNNER_PRIMARY_REPO_REVISION
      - CLAUDE_RUNNER_PRIMARY_REPO_URL
      - CLAUDE_RUNNER_REPO_REF
      - CLAUDE_RUNNER_REPO_SOURCES
      - CLAUDE_RUNNER_REPO_URL
    class: config
    reason: >-
      Tell a hook what to check out, and where. They are set for each call and read only by the operator's scripts.
  - names: [CLAUDE_RUNNER_DEBUG_LOG_PATH, CLAUDE_RUNNER_EXIT_REASON, CLAUDE_RUNNER_WORKSPACE_PATHS]
    class: config
    reason: >-
      Tell the hook that runs after a session how it ended and what it left. An agent that the hook starts to tidy up
      may need them.
  - names: [CLAUDE_RUNNER_API_BASE_URL, CLAUDE_RUNNER_CLAUDE_BIN, CLAUDE_RUNNER_CLIENT_PLATFORM]
    class: config
    reason: >-
      The runner's API address and executable, and the kind of client that asked. Its commit signer uses the first two,
      in whichever process makes the commit.
  - names: [CCR_ENVIRONMENT_SETUP_STATE, CCR_ENVIRONMENT_SETUP_WAIT]
    class: config
    reason: Tell an environment's start script how far its setup has come. Only that script reads them.
  - name: CCR_SESSION_ACCOUNT_EMAIL
    class: config
    reason: >-
      The address of a runner session's owner, for the operator's scripts, such as one that sets the git author. Claude
      Code does not read it, and work done by a child is still that person's.
