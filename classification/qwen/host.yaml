format: 2
entries:
  - name: QWEN_CODE_SERVE
    class: host
    harm: read
    reason: >-
      The daemon of qwen serve sets it to 1 for its sessions. A Qwen Code that inherits it offers tools that need that
      daemon, and can't run its subagents in containers.
    despiteRestriction: >-
      With it, an ACP session clears NODE_OPTIONS and the like, so that one workspace's values don't reach another. A
      daemon sets it anew for each of its own sessions.
  - name: QWEN_CODE_DESKTOP
    class: host
    harm: read
    reason: >-
      The desktop app sets it to 1 for its daemon. A Qwen Code that inherits it reports itself as that app's, and takes
      PYTHONHOME and PYTHONPATH from its MCP servers.
    link: https://github.com/QwenLM/qwen-code/blob/main/packages/desktop/src-tauri/src/runtime.rs
  - names: [QWEN_CODE_PRIVATE_ACP_CAPABILITY, QWEN_CODE_PRIVATE_CONVERSATIONS_RUNTIME]
    class: host
    harm: read
    reason: >-
      The secret by which one ACP child knows the daemon that started it, and the kind of session that it serves. Any
      other Qwen Code would refuse a client that lacks the secret.
    despiteRestriction: >-
      The daemon's guard on tools binds only a child that has the secret. The daemon gives each of its children a new
      one, and no other client could serve that guard.
  - names: [QWEN_CHANNEL_DAEMON_WORKER, QWEN_DAEMON_WORKSPACE]
    class: host
    harm: read
    reason: >-
      The daemon tells the worker of a chat channel its workspace, and the secret that authorizes its prompts. An
      unrelated agent that holds the secret could send prompts as that channel.
  - name: QWEN_CODE_IDE_SERVER_PORT
    class: host
    harm: read
    reason: >-
      The editor's companion extension gives its terminals this port, by which Qwen Code finds that window. An agent
      started later would send its diffs there, or to a dead port.
    despiteRestriction: >-
      A connected editor can mark its workspace as untrusted, but as trusted too. Without an editor Qwen Code goes by
      the user's own list of trusted folders.
  - name: QWEN_CODE_IDE_WORKSPACE_PATH
    class: host
    harm: read
    reason: >-
      The folders that the launching editor has open. qwen serve adds them to the folders that its sessions may use, so
      an unrelated daemon gains access to them.
  - names: [QWEN_CODE_IDE_SERVER_STDIO_ARGS, QWEN_CODE_IDE_SERVER_STDIO_COMMAND]
    class: host
    harm: read
    reason: A command that Qwen Code runs to reach an editor. An inherited pair leads to the parent's editor.
