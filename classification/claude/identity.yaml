# What a session tells its own children about itself.
format: 1
entries:
  - name: CLAUDECODE
    class: identity
    reason: >-
      Claude Code sets it in tool shells, hooks and MCP servers to say "inside a session". Some releases refuse to start
      when they inherit it, and other tools take it as proof that an agent is driving them.
    link: https://github.com/Frayo44/agent-view/pull/20
  - name: CLAUDE_CODE_CHILD_SESSION
    class: identity
    reason: >-
      Planted in tool shells and hooks. An interactive Claude Code that inherits it takes itself for a nested run, and
      in releases such as 2.1.261 writes no transcript, so that the session cannot be resumed.
    link: https://github.com/bobmatnyc/trusty-tools/pull/4475
  - name: CLAUDE_PID
    class: identity
    reason: >-
      The pid of the session that started the shell or hook. Inherited, it names a stranger or a dead process as the
      running session.
  - name: CLAUDE_CODE_ENTRYPOINT
    class: identity
    reason: >-
      Says how the parent was launched (terminal, SDK, desktop app, editor). Some sanitizers keep it as a telemetry
      label. We drop it because a new Claude Code adopts an inherited value and picks its sign-in handling and features
      by it, while with none it works out the right one. A host gives its own through `set`.
    link: https://github.com/graphwork/wg/pull/30
  - name: CLAUDE_CODE_EXECPATH
    class: identity
    reason: >-
      The path of the parent's executable, which the shell tool's search functions call back into. It pins a child to a
      release that an update may already have deleted.
  - name: AI_AGENT
    class: identity
    reason: >-
      Names the agent and release that runs a command. Most hand-kept lists leave it, as several vendors share it. We
      drop it because it is planted in every child, and Claude Code keeps another vendor's value if it finds one, so
      that tools credit the wrong agent.
  - name: CLAUDE_CODE_CHILD_NOTES_DIR
    class: identity
    reason: >-
      A folder named for the parent's session id, in which a nested Claude Code leaves notes for that session. An
      unrelated agent would report to a session that never started it.
  - name: CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS
    class: identity
    reason: >-
      The ids of the sessions that started an MCP server, language server or background job. An heir records itself as
      their descendant.
  - name: CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS
    class: identity
    reason: >-
      Planted beside CLAUDECODE to tell a nested run whether its parent loads the project's settings. It is a fact about
      that parent, and Claude Code clears it before it starts its own daemon.
  - name: CLAUDE_CODE_STARTER_SAVES_NOTHING
    class: identity
    reason: >-
      Planted when the parent keeps no transcript, so that a nested run keeps none either. Handed on by a daemon, it
      would cost unrelated sessions their history.
  - name: CLAUDE_CODE_STARTER_MAY_HOLD_CONNECTOR_FILE
    class: identity
    reason: >-
      Planted once the parent has downloaded a file through a connector. An heir behaves as though its own conversation
      held that file.
  - name: CLAUDE_CODE_TOOL_USE_ID
    class: identity
    reason: >-
      The id of the one tool call that a shell command belongs to. In a longer-lived process it credits later work to
      that call.
  - name: CLAUDE_CODE_INVOKED_SKILLS
    class: identity
    reason: >-
      By its name, the skills that the parent's conversation has used. Claude Code lists it with the markers that its
      shell tool supplies, though public builds don't fill it in. No user sets it.
  - name: CLAUDE_CODE_CHROME_MCP_ORG_DENIED
    class: identity
    reason: >-
      A session's own policy verdict on the browser extension, passed to the MCP servers that it starts. Claude Code
      clears it for its daemon and jobs, since each session asks the organisation afresh.
  - name: CLAUDE_CODE_SHELL_MCP_SERVERS
    class: identity
    reason: Describes the parent's MCP servers to the commands in its shell. Another agent has servers of its own.
  - name: CLAUDE_ENV_FILE
    class: identity
    reason: >-
      In a hook it is a per-session file for exports, and an heir would source the parent's exports before each command.
      Users also point it at a script of their own, so it goes only beside a marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
  - name: CLAUDE_PROJECT_DIR
    class: identity
    reason: >-
      The parent's project root, planted in hooks and MCP servers, and by Gemini CLI in its hooks. Scripts under an
      agent in another folder would act on the wrong project. People also set it by hand to try their hooks, so it goes
      only beside a marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION, CLAUDE_CODE_ENTRYPOINT, GEMINI_SESSION_ID]
  - names: [CLAUDE_PLUGIN_DATA, CLAUDE_PLUGIN_ROOT]
    class: identity
    reason: >-
      The folders of the one plugin whose hook or server is running. Claude Code reads them as a sign that a session
      started it, and clears them for its own daemon. Plugin authors set them by hand in tests, so they go only beside a
      marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION, CLAUDE_CODE_ENTRYPOINT]
  - name: CLAUDE_SESSION_ID
    class: identity
    reason: >-
      Claude Code fills this placeholder into the text of skills, but no scanned build exports it. Where a script has
      done so inside a session, it holds that session's id, so it goes only beside a marker.
    beside: [CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
    link: https://github.com/rysh-ai/rysh-cli-code/blob/5618ef50b535a9a54c8ecf94580888ca1aee2586/internal/agentenv/agentenv.go
  - name: CLAUDE_CODE_PARENT_SESSION_ID
    class: identity
    reason: >-
      The id of a teammate's lead session, which cmux strips as inherited identity. The scanned builds pass that id as
      an argument instead, so nothing is lost with it.
    link: https://github.com/manaflow-ai/cmux/blob/936c4ac8749e801dee8058765a8d64c4471b3833/scripts/claude-launch-environment-policy.json
  - name: __CLAUDE_CC_RETURN_TO
    class: identity
    reason: The folder that one command's shell should go back to. No source has it, but a shell script that 2.1.358 embeds
      changes to that folder and then unsets the name. It describes that command alone, and restricts nothing.
