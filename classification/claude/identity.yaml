# What a session tells its own children about itself, and the limits that it hands down with that.
format: 2
entries:
  - name: CLAUDECODE
    class: identity
    harm: reported
    reason: >-
      Claude Code sets it in tool shells, hooks and MCP servers to say "inside a session". Some releases refuse to start
      when they inherit it, and later ones refuse what needs a person, such as a gateway sign-in.
    despiteRestriction: >-
      Its refusals rest on the belief that a model typed the command, which is false for an agent that a person or a
      daemon starts afresh. With it, some releases don't start at all.
    link: https://github.com/Frayo44/agent-view/pull/20
  - name: CLAUDE_CODE_CHILD_SESSION
    class: identity
    harm: run
    reason: >-
      Claude Code sets it in tool shells and hooks. An interactive Claude Code that inherits it takes itself for a
      nested run, and in releases such as 2.1.261 writes no transcript, so that the session cannot be resumed. Only a
      nested run may use a runner's model socket, so there it stays.
    despiteRestriction: >-
      A nested run also refuses a few opt-ins that are meant for a person, such as unattended tool calls. Without the
      marker each of them still has to be asked for, while with it an unrelated session can lose its history.
    link: https://github.com/bobmatnyc/trusty-tools/pull/4475
    staysWith: [CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_PID
    class: identity
    harm: read
    reason: >-
      The pid of the session that started the shell or hook, which that shell's pkill refuses to match. Each session
      sets its own. A headless Claude Code that inherits it without the other markers records that some unnamed session
      started it.
  - name: CLAUDE_CODE_ENTRYPOINT
    class: identity
    harm: run
    reason: >-
      Says how the parent was launched (terminal, SDK, desktop app, editor). A new Claude Code adopts an inherited
      value, sends it with its requests and picks its sign-in handling and features by it, while with none it works out
      the right one. A host gives its own through `set`.
    despiteRestriction: >-
      Cowork's value also narrows the environment of tools and MCP servers, but an inherited name of a hosted product
      can keep the organisation's managed settings from loading.
    link: https://github.com/graphwork/wg/pull/30
  - name: CLAUDE_CODE_EXECPATH
    class: identity
    harm: read
    reason: >-
      The path of the parent's executable, which its tool shell's search functions call back into. Each Claude Code sets
      its own there, and anywhere else it names the release of a session that may be long gone.
  - name: AI_AGENT
    class: identity
    harm: read
    reason: >-
      Names the agent and release that runs a command, and several vendors set it. Claude Code keeps another vendor's
      value if it finds one, so that its hooks and MCP servers name the wrong agent.
  - name: CLAUDE_CODE_CHILD_NOTES_DIR
    class: identity
    harm: read
    reason: >-
      A folder named for the parent's session id, in which a nested Claude Code leaves an empty file for each session
      that it runs. The parent would record an unrelated agent as its own child.
  - name: CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS
    class: identity
    harm: read
    reason: >-
      The ids of the sessions that started an MCP server, language server or background job. An heir records itself as
      their descendant and assumes that nobody is watching it.
    despiteRestriction: >-
      What it turns off, such as dictation and some questions to the user, is meant for a run that a model started.
      Claude Code itself withholds it from tool shells and hooks.
  - name: CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS
    class: identity
    harm: read
    reason: >-
      Tells a nested run whether its parent loads the project's settings, and counts only beside
      CLAUDE_CODE_CHILD_SESSION. It describes that parent alone, and Claude Code sets it anew in each tool shell and
      hook.
    despiteRestriction: >-
      With the value 0, a nested run under the desktop app starts MCP servers away from the project's folder. A run that
      has lost CLAUDE_CODE_CHILD_SESSION too does the same.
    staysWith: [CLAUDE_CODE_RUNNER_MODEL_SOCKET]
  - name: CLAUDE_CODE_STARTER_SAVES_NOTHING
    class: restriction
    harm: read
    reason: >-
      Claude Code sets it in tool shells and hooks when it keeps no transcript. An interactive nested run then keeps
      none either, but only while it also has CLAUDE_CODE_CHILD_SESSION.
  - name: CLAUDE_CODE_STARTER_MAY_HOLD_CONNECTOR_FILE
    class: restriction
    harm: read
    reason: >-
      Claude Code sets it in tool shells and hooks once it may have downloaded a file through a connector. Where
      connectors and the web are kept apart, a headless nested run then refuses web tools, and without it could send
      that file out.
  - name: CLAUDE_CODE_CHROME_MCP_ORG_DENIED
    class: restriction
    harm: read
    reason: >-
      Claude Code sets it for its MCP servers when the organisation forbids the browser extension. The extension's
      server then refuses at once. Without it, that server can't check the policy under a third-party provider or a
      custom base URL.
  - name: CLAUDE_CODE_TOOL_USE_ID
    class: identity
    harm: read
    reason: >-
      Claude Code treats it as a value that changes with each shell command, like the trace context, though no observed
      run sets it. In a longer-lived process it would name a tool call that is over.
  - name: CLAUDE_CODE_INVOKED_SKILLS
    class: config
    reason: >-
      Claude Code lists it among the names that its shell tool supplies, but the source of 2.1.337 neither fills it in
      nor reads it. No harm from an inherited one is known.
  - name: CLAUDE_CODE_SHELL_MCP_SERVERS
    class: config
    reason: >-
      When Claude Code serves tools to a remote session, it gives shell commands the addresses of the MCP servers that
      the caller offers them. It never reads the name itself, and a command that lost it would not find those servers.
  - name: CLAUDE_ENV_FILE
    class: identity
    harm: read
    reason: >-
      In a hook it is a per-session file for exports, and an heir would source the parent's exports before each command.
      Users also point it at a script of their own, so it goes only beside a marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
  - name: CLAUDE_PROJECT_DIR
    class: identity
    harm: read
    reason: >-
      The parent's project root, set by Claude Code in hooks and MCP servers, and by other harnesses in their hooks.
      Scripts under an agent in another folder would act on the wrong project. People also set it by hand to try their
      hooks, so it goes only beside a marker.
    beside:
      - CLAUDECODE
      - CLAUDE_CODE_CHILD_SESSION
      - CLAUDE_CODE_ENTRYPOINT
      - COPILOT_CLI
      - GEMINI_SESSION_ID
      - GROK_HOOK_EVENT
      - QWEN_PROJECT_DIR
  - names: [CLAUDE_PLUGIN_DATA, CLAUDE_PLUGIN_ROOT]
    class: identity
    harm: read
    reason: >-
      The folders of the one plugin whose hook or server is running, set by Claude Code, Grok and, beside PLUGIN_ROOT and
      PLUGIN_DATA, by Codex. Scripts under an heir would use that plugin's folders, and a headless Claude Code takes
      them as a sign that a session started it. Plugin authors set them by hand in tests, so they go only beside a
      marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION, CLAUDE_CODE_ENTRYPOINT, GROK_HOOK_EVENT, PLUGIN_ROOT, PLUGIN_DATA]
  - name: CLAUDE_SESSION_ID
    class: identity
    harm: reported
    reason: >-
      Claude Code fills this placeholder into the text of skills, but no scanned build exports it. Where a script has
      done so inside a session, it holds that session's id, so it goes only beside a marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
    link: https://github.com/rysh-ai/rysh-cli-code/blob/5618ef50b535a9a54c8ecf94580888ca1aee2586/internal/agentenv/agentenv.go
  - name: CLAUDE_CODE_PARENT_SESSION_ID
    class: identity
    harm: reported
    reason: >-
      The id of a teammate's lead session, which cmux strips as inherited identity. The scanned builds pass that id as
      an argument instead, so nothing is lost with it.
    link: https://github.com/manaflow-ai/cmux/blob/936c4ac8749e801dee8058765a8d64c4471b3833/scripts/claude-launch-environment-policy.json
  - name: __CLAUDE_CC_RETURN_TO
    class: identity
    harm: read
    reason: >-
      The folder that one command's shell should go back to. A shell script in 2.1.358 changes to that folder and then
      unsets the name, so a stale value could move another session's command there.
