format: 2
entries:
  - name: COPILOT_AGENT
    class: identity
    harm: reported
    reason: >-
      VS Code sets it in the terminals of Copilot's agent. Tools that see it take Copilot for their caller, and may
      switch to output for machines.
    link: https://github.com/microsoft/vscode/pull/316267
  - name: COPILOT_CLI
    class: identity
    harm: reported
    reason: >-
      Copilot CLI sets it for its commands and hooks. Detectors of agents go by it, and would credit another agent's
      commands to Copilot.
    link: https://github.com/dynatrace-oss/dtctl/issues/288
  - name: COPILOT_AGENT_SESSION_ID
    class: identity
    harm: reported
    reason: >-
      Copilot CLI and its cloud agent give their children the session's id. Under another agent it names a session that
      the command is no part of.
    link: https://github.com/dynatrace-oss/dtctl/issues/288
  - name: COPILOT_AGENT_JOB_ID
    class: identity
    harm: reported
    reason: >-
      Copilot's cloud agent has the id of its job in its environment. Another agent that inherits it passes for that
      job.
    link: https://github.com/moonrepo/proto/issues/1028
  - names: [COPILOT_AGENT_CALLBACK_URL, COPILOT_JOB_NONCE]
    class: host
    harm: read
    reason: >-
      Where a job of Copilot's cloud agent reports, and its proof of being that job. They work only with the job's id,
      which goes.
    beside: [COPILOT_AGENT_JOB_ID]
  - names: [COPILOT_CLI_BINARY_VERSION, COPILOT_CLI_RESOLVED_DIST_DIR]
    class: identity
    harm: read
    reason: >-
      Copilot's executable tells its own process which version it is and which unpacked package it runs. A Copilot that
      starts from npm's scripts takes them for its own, and picks the folder for its updates by that version.
  - names: [COPILOT_LOADER_PID, COPILOT_RUN_APP, COPILOT_SUPERVISED]
    class: identity
    harm: read
    reason: >-
      Copilot's loader tells the process that it supervises who will restart it. An heir may start without a loader of
      its own, and leaves its state for a restart under the other session's pid.
  - name: COPILOT_RESTART_BOOTSTRAP
    class: identity
    harm: read
    reason: The file with the sessions that one restart of Copilot restores. An heir would try to take them over.
  - name: COPILOT_PROCESS_LOG_FILE
    class: identity
    harm: read
    reason: The log file that Copilot opened for one server that it started. An heir would claim that log as its own.
  - names: [COPILOT_IDENTITY_RELAUNCHED, COPILOT_IDENTITY_RELAUNCH_RESULT]
    class: identity
    harm: read
    reason: >-
      On Windows, Copilot starts itself again to get its place in the taskbar, and says so with these. An heir skips
      that step, and reports the other start's result.
  - name: COPILOT_CLI_DIST_DIR
    class: identity
    harm: read
    reason: >-
      Users set it to run another copy of Copilot's scripts. Copilot's second start on Windows also sets it, and an heir
      would then run that session's release, so it goes only beside that start's marker.
    beside: [COPILOT_IDENTITY_RELAUNCHED]
  - names: [COPILOT_DETACHED_PARENT_ENGAGEMENT_ID, COPILOT_DETACHED_PARENT_SESSION_ID, COPILOT_DETACHED_SESSION]
    class: identity
    harm: read
    reason: >-
      They mark the background run that sorts an ended session's memories, and name that session. An heir would count as
      part of it. Copilot keeps them from the servers that it starts.
  - names: [COPILOT_SEA_EXTRACT_ONLY, COPILOT_SHUTDOWN_FLUSH, COPILOT_VOICE_SERVER_BOOT, COPILOT_VOICE_SERVER_MODE]
    class: identity
    harm: read
    reason: >-
      Copilot starts copies of itself to unpack its files, to send a last request or to serve voice input. A Copilot
      that inherits one of these does that job and opens no session.
  - name: COPILOT_VOICE_SERVER_INSTANCE
    class: identity
    harm: read
    reason: >-
      Part of the name of the voice server's socket. A session with a server of its own puts its pid there, and an heir
      could join that server. It can also be set by hand, so it goes only beside a marker.
    beside: [COPILOT_CLI, COPILOT_CLI_BINARY_VERSION]
  - name: COPILOT_HOOK_DIR
    class: identity
    harm: run
    reason: The folder of the one Copilot hook that is running. Scripts under an heir would look for their files there.
  - name: COPILOT_PROJECT_DIR
    class: identity
    harm: run
    reason: >-
      The session's project, which Copilot tells its hooks. Scripts under an agent in another folder would act on the
      wrong one. People also set it to try a hook, so it goes only beside a marker.
    beside: [COPILOT_CLI, COPILOT_AGENT_SESSION_ID, COPILOT_CLI_BINARY_VERSION]
  - names: [COPILOT_PLUGIN_DATA, COPILOT_PLUGIN_ROOT]
    class: identity
    harm: read
    reason: >-
      The folders of the Copilot plugin whose hook or server is running, which scripts under an heir would take for
      their own. Authors set them in tests, so they go only beside a marker or the names that Copilot sets with them.
    beside: [COPILOT_CLI, COPILOT_AGENT_SESSION_ID, COPILOT_CLI_BINARY_VERSION, CLAUDE_PLUGIN_ROOT]
  - names: [COPILOT_TRACEPARENT, COPILOT_TRACESTATE]
    class: identity
    harm: read
    reason: >-
      The span under which Copilot runs a hook. Hooks of an heir would attach their own spans to that finished trace.
    beside: [COPILOT_CLI, COPILOT_HOOK_DIR]
  - name: COPILOT_EXTENSION_PARENT_PID
    class: host
    harm: read
    reason: The Copilot that started an extension. A later extension host exits if this is not its parent's pid.
  - name: COPILOT_SDK_PATH
    class: host
    harm: read
    reason: >-
      Copilot tells an extension where the SDK of its own release lies, and that folder goes with the next update.
      Developers set it too, so it goes only beside what an extension gets.
    beside: [COPILOT_EXTENSION_PARENT_PID, COPILOT_CLI_BINARY_VERSION, COPILOT_LOADER_PID]
