# What a cloud worker, a self-hosted runner or a tool server tells the one session that it runs. Its restrictions and
# most of its credentials pass.
format: 2
entries:
  - name: CLAUDE_CODE_CLOUD_SESSION_ID
    class: identity
    harm: read
    reason: >-
      Claude Code gives it to the hooks that a user's machine runs for a cloud session. An heir hands it on to its own
      hooks, which then see another session's id.
  - name: CLAUDE_CODE_WORKER_EPOCH
    class: identity
    harm: read
    reason: >-
      A runner or Remote Control numbers each start of one session's worker with it. Above 1, an heir takes itself for a
      restarted worker, and may wait for remote tools to be announced again.
  - name: CLAUDE_CODE_TRIGGER_ID
    class: identity
    harm: read
    reason: >-
      The id of the trigger that started a cloud session. An heir reports it in its own start-up telemetry.
  - names: [CCR_SPAWN_TIMESTAMP_MS, CLAUDE_CODE_SPAWN_TIMESTAMP_MS]
    class: identity
    harm: read
    reason: >-
      The moment at which a launcher started one process. An heir measures its own start-up from that moment.
  - name: CCR_RUNNER_STARTUP_TIMING
    class: identity
    harm: read
    reason: >-
      A self-hosted runner's timings of how it prepared one session. An heir reports them as part of its own start-up.
  - name: CLAUDE_CODE_CCR_AFFINITY_KEY
    class: identity
    harm: read
    reason: >-
      The routing key of one cloud session, sent as a header beside the session's token. An heir with a token of its own
      would send it under the other session's key.
  - name: CLAUDE_SESSION_INGRESS_TOKEN_FILE
    class: identity
    harm: read
    reason: >-
      A runner names the file that holds one session's current token. An heir takes itself for a remote client, and
      authenticates as that session. The runner's git helpers and a nested run on its model socket read the renewed
      token from it.
    staysWith: [CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_SESSION_IDENTITY_TOKEN_FILE
    class: secret
    reason: >-
      Appears to name the file in which a self-hosted runner keeps a session's identity token. What reads it is not
      known, and a script in the session may need it to prove where it runs.
  - name: SELF_HOSTED_RUNNER_SESSION_IDENTITY_TOKEN
    class: secret
    reason: >-
      Stands among the settings of a self-hosted runner, which can ask its server for a session's identity token.
      Whether it holds a token or only switches that on is not known.
  - name: SHR_GIT_PROXY_TOKEN
    class: secret
    reason: >-
      A self-hosted runner gives it to its own git commands, whose credential helper offers it to the git proxy. Without
      it they cannot authenticate.
  - name: CLAUDE_CODE_OWNER_TYPING_WAKE_AT
    class: identity
    harm: read
    reason: >-
      The moment at which its owner's typing woke a cloud session. While it is recent, an heir in the cloud may spend a
      request on warming its prompt cache, though nobody woke it.
  - name: CLAUDE_RUNNER_SESSION_UUID
    class: identity
    harm: read
    reason: >-
      A self-hosted runner gives a session's UUID to that session and to its hooks. An heir counts as a runner's
      session, so auto mode keeps its local classifier where it might otherwise have to ask.
  - names: [ANTHROPIC_SESSION_ID, ANTHROPIC_WORK_ID, ANTHROPIC_WORK_SECRET]
    class: identity
    harm: read
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
    reason: >-
      Name one work item of a managed agent, with its secret. The SDK's worker falls back on them, so one that is
      started inside a session would take up the outer job. A worker that is launched with them needs them, so they go
      only beside a marker.
  - name: CLAUDE_CODE_REMOTE_SDK_URL
    class: host
    harm: read
    reason: >-
      A cloud session leaves its own service address here for the runs that it starts. With the session's token, an heir
      sends its artifact requests through that session's gateway.
    staysWith: [CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: SESSION_INGRESS_URL
    class: restriction
    harm: read
    reason: >-
      A runner or Remote Control names the session service with it. Its holder refuses MCP entries that could reach the
      account's memory server there, and without it and a session token that check is off. A nested run on a runner's
      model socket also takes the API's address from it.
  - name: CLAUDE_CODE_ENVIRONMENT_KIND
    class: host
    harm: read
    reason: >-
      Remote Control sets `bridge` for the session that it drives, and an heir takes itself for such a session. On a
      self-hosted runner it stays: without `byoc`, a child passes for a container of Anthropic's, and loses the runner's
      proxy and model access.
    staysWith: [CLAUDE_CODE_REMOTE, CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_REMOTE_MCP_CONFIG
    class: host
    harm: read
    reason: >-
      The file of MCP servers that a self-hosted runner delivered to one session. An heir on that runner counts them as
      delivered to itself.
  - name: CLAUDE_CODE_RUNNER_START_NOTES
    class: host
    harm: read
    reason: >-
      A self-hosted runner's notes on how it prepared one session. An heir on that runner gives them to its model as
      facts about its own start.
  - name: CLAUDE_RUNNER_START_FOLDER
    class: host
    harm: read
    reason: >-
      The folder in which a self-hosted runner wants one session to begin. An heir on that runner may move there from
      the folder that it was started in.
  - names: [CLAUDE_RUNNER_OFFERS_NEW_MACHINE, CLAUDE_RUNNER_UPDATE_BIN]
    class: config
    reason: >-
      A self-hosted runner offers a session a new machine or a newer executable with these. Claude Code's daemon sheds
      them, but no code was found that reads them, so what an heir does with them is not known.
  - names:
      - CLAUDE_CODE_TEE_SDK_STDOUT
      - CLAUDE_RUNNER_ACTIVITY_FD
      - CLAUDE_RUNNER_ALIVE_EVERY_MS
      - CLAUDE_RUNNER_REPORT_READY_IDLE
    class: host
    harm: read
    reason: >-
      Make a session report its activity to its self-hosted runner over an inherited pipe. An heir started with
      --sdk-url writes such reports to whatever pipe has that number, or else to its standard output.
  - name: CLAUDE_CODE_MODEL_NOBODY_CHOSE
    class: host
    harm: read
    reason: >-
      A self-hosted runner's remark that the model on one command line is only a default. An heir on that runner may
      ignore a model that was chosen for it.
  - name: CLAUDE_CODE_LAUNCH_FOLDER_PLUGINS_TRUSTED
    class: host
    harm: read
    reason: >-
      A cloud launcher's trust in the plugins of the checkout in which one hosted worker starts. Another hosted worker
      that inherited it would extend that trust to its own checkout.
  - name: CLAUDE_CODE_SENDS_VIA_SESSION_SERVICE
    class: host
    harm: read
    reason: >-
      Tells one cloud worker to message other sessions through the service that hosts it. An heir in the cloud may then
      address them only by id, through a service that was set up for that worker.
  - name: CLAUDE_CODE_APPEND_PROMPT_HEAD
    class: host
    harm: read
    reason: >-
      The length and digest of the first part of the text that a launcher appends to one cloud worker's system prompt.
      An heir checks its own appended text against it, and reports the mismatch.
  - name: CLAUDE_CODE_WORKFLOW_LAUNCH_SHA256
    class: host
    harm: read
    reason: >-
      The digest of the workflow that was dispatched to one cloud session, which lets a restarted worker resume it. In
      an heir it vouches for a workflow that was dispatched to another.
  - names: [CLAUDE_REMOTE_WORKFLOW_ARGS, CLAUDE_REMOTE_WORKFLOW_SCRIPT]
    class: host
    harm: read
    reason: >-
      The workflow that one cloud session was launched to run, with its arguments. In an heir, the command that starts a
      delivered workflow would run that job again.
  - name: CLAUDE_CODE_MCP_SERVE_AUTH_TOKEN
    class: secret
    reason: >-
      The bearer token that a launcher chooses for `claude mcp serve` over HTTP. A server that lost it makes up another
      and prints it, which locks the launcher out. Claude Code itself keeps it from children.
  - name: CLAUDE_CODE_MCP_SERVE_SETTINGS
    class: restriction
    harm: read
    reason: >-
      The permission rules that a launcher gives a tool server, deny rules included. A server that lost them would not
      apply those denials.
  - name: CLAUDE_CODE_MCP_SERVE_MACHINE_PLUGINS
    class: restriction
    harm: read
    reason: >-
      A self-hosted runner gives a tool server the machine's plugin settings with it. Only a server that holds it takes
      the organisation's plugin policy, with its lists of allowed and blocked marketplaces.
  - name: CLAUDE_CODE_MCP_SERVE_ENABLED_PLUGINS
    class: host
    harm: read
    reason: >-
      The plugins that a launcher switches on for one tool server. A second server that inherited the list would load
      them too.
  - name: CLAUDE_CODE_MCP_SERVE_WORKSPACE_ROOT
    class: host
    harm: read
    reason: >-
      A runner names the session's folder to one tool server with it. A second server in the cloud may register that
      folder as its own workspace.
  - name: CLAUDE_MCP_LENT_TO
    class: config
    reason: >-
      Claude Code tells an MCP server with it that the server is lent to a cloud session, and clears it for all others.
      That is as true of what the server starts. Whether a server holds anything back because of it is not known.
