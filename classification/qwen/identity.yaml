format: 2
entries:
  - name: QWEN_CODE
    class: identity
    harm: read
    reason: >-
      Qwen Code sets it to 1 for its shell commands so that scripts know their caller, and never reads it. Under another
      agent that answer is wrong.
  - names: [QWEN_CODE_AGENT_ID, QWEN_CODE_PROJECT_DIR, QWEN_CODE_PROMPT_ID, QWEN_CODE_SESSION_ID]
    class: identity
    harm: read
    reason: >-
      Qwen Code tells its children their session, prompt and subagent, and the folder of its transcripts. Under another
      agent, qwen review would read that session's records and take its lease on a worktree.
  - names: [QWEN_CODE_MODEL, QWEN_CODE_MODEL_IDENTITY]
    class: identity
    harm: read
    reason: >-
      Report the model of the running session, and choose none. Under another agent, qwen review would credit its
      findings to that model.
  - names: [QWEN_CODE_MESSAGING_SOCKET, QWEN_CODE_MESSAGING_TOKEN]
    class: identity
    harm: read
    reason: >-
      The inbox of the session, and the token by which it takes a sender for its own child. An unrelated agent that
      holds both can put messages into that session.
  - name: QWEN_CODE_CLI
    class: identity
    harm: read
    reason: >-
      The path of the running Qwen Code, which its skills call in place of qwen. A copy that is started without its
      launcher keeps an inherited value, and its skills then run another release.
  - name: QWEN_CODE_LAUNCHER_PID
    class: identity
    harm: read
    reason: The pid of Qwen Code's launcher. An update on Windows waits for that process, whoever has the pid by then.
  - family: QWEN_CODE_MANAGED_NPM_
    class: identity
    harm: read
    reason: >-
      The launcher's notes on the release that this session runs or installs. A later Qwen Code that inherits them
      stays on that release after an update, or only installs one and exits.
    matches:
      - QWEN_CODE_MANAGED_NPM_PIN
      - QWEN_CODE_MANAGED_NPM_ROOT
      - QWEN_CODE_MANAGED_NPM_UPDATE
      - QWEN_CODE_MANAGED_NPM_UPDATE_VERSION
    nearMisses: [QWEN_CODE_MAX_OUTPUT_TOKENS, QWEN_CODE_MANAGED_SETTINGS]
  - name: QWEN_CODE_STARTUP_VERSION
    class: identity
    harm: read
    reason: >-
      The release with which the session began. The launcher keeps an inherited value, so a later release would sign
      its reviews with the old number.
  - name: QWEN_CODE_RELAUNCH_ARGS
    class: identity
    harm: read
    reason: >-
      Carries a session's arguments across an update. A Qwen Code that inherits it runs those in place of its own.
  - names: [QWEN_CODE_HOST_UPDATE_RELAUNCH, QWEN_CODE_SKIP_UPDATE_CHECK_ONCE]
    class: identity
    harm: read
    reason: >-
      Tell one relaunched process who updates it, or that it has just been updated. Every later Qwen Code under a daemon
      would skip its check for updates, or leave the update to a host that is gone.
  - names: [QWEN_CODE_SETTINGS_CORRUPTED_PATH, QWEN_CODE_SETTINGS_WAS_RECOVERED]
    class: identity
    harm: read
    reason: >-
      Tell the relaunched process that the first one found a broken settings file. A later Qwen Code would report that
      fault again.
  - name: QWEN_CODE_NO_RELAUNCH
    class: identity
    harm: read
    reason: >-
      The outer process sets it to true for the one that it relaunches, and every child gets it. A new Qwen Code would
      then run without its larger heap and the supervisor that restarts it. Users also set it, so it goes only beside a
      marker.
    values: ['true']
    beside: [QWEN_CODE, QWEN_CODE_SESSION_ID, QWEN_PROJECT_DIR]
  - names: [QWEN_PROJECT_DIR, QWEN_SKILL_ROOT]
    class: identity
    harm: read
    reason: >-
      Qwen Code tells a hook where its session works and where its skill lies, and reads neither from its own
      environment. A script that trusts them under another agent would act on the wrong folder.
  - name: QWEN_REVIEW_RUN_ID
    class: identity
    harm: read
    reason: >-
      The id of one qwen review run, which its steps write into their results and check against them. Another review
      would refuse its own results, or pass them off as that run's.
  - names: [ARENA_AGENT_ID, ARENA_SESSION_DIR, ARENA_SESSION_ID]
    class: identity
    harm: read
    reason: >-
      Qwen Code gives them to each rival in an arena. A Qwen Code that inherits them reports its status as that rival,
      and obeys the arena's signals. Other programs may use such names, so they go only beside a marker.
    beside: [QWEN_CODE]
