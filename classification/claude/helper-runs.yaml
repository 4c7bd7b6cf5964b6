# What Claude Code tells a short-lived run of itself, or of a shell. The limits of an evaluation run stay.
format: 2
entries:
  - names: [CLAUDE_CODE_SHELL_HANDOVER_KEY, CLAUDE_CODE_SHELL_HANDOVER_PATH, CLAUDE_CODE_SHELL_LAUNCHER_SCRIPT]
    class: identity
    harm: read
    reason: >-
      Hand one command to a PowerShell that Claude Code started for it. They hold that command, or the file that it
      arrives in and the key that signs it, and serve no later process.
  - name: CLAUDE_CODE_ARTIFACT_FD
    class: identity
    harm: read
    reason: >-
      The number of a pipe back to the session, which Claude Code opens for one artifact script. In a process that lacks
      the pipe, the number names another file or none.
  - name: CLAUDE_CODE_ULTRAREVIEW_LAUNCH_RECORD
    class: identity
    harm: read
    reason: >-
      The file in which one review, launched by Claude Code itself, records its session id. A second review would write
      its own id there, or fail to if the file exists.
  - name: CLAUDE_CODE_ULTRAREVIEW_PR_AS_MERGED
    class: identity
    harm: read
    beside: [CLAUDE_CODE_ULTRAREVIEW_LAUNCH_RECORD]
    reason: >-
      Makes a review read a pull request as it was merged, and a second review would do so unasked. Claude Code plants
      it with the launch record; without that it may be a person's choice, and stays.
  - name: CLAUDE_CODE_ULTRAREVIEW_REVIEW_MD_FILE
    class: identity
    harm: read
    beside: [CLAUDE_CODE_ULTRAREVIEW_LAUNCH_RECORD, CLAUDECODE, CLAUDE_CODE_CHILD_SESSION]
    reason: >-
      Names draft instructions for one review, which a second review would send too, or fail on. Claude Code refuses a
      draft from inside a session, so it also goes with a session's markers. It stays where a person set it in a plain
      shell.
  - name: CLAUDE_CODE_RESULT_NONCE
    class: identity
    harm: read
    reason: >-
      A launcher's tag for the result of one plugin command, which unsets it on reading. An heir would put the same tag
      on a result of its own.
  - name: CLAUDE_CODE_EVAL_INTERVIEW_SESSION
    class: restriction
    harm: read
    reason: >-
      Set on the session in which a plugin's evaluation is being written. Evaluations run under it publish no report
      unless asked to, and may do so by default without it.
  - name: CLAUDE_CODE_EVAL_ARTIFACT_STUB_DIR
    class: restriction
    harm: read
    reason: >-
      Makes an evaluation run publish its artifacts into a local folder, and refuses other artifact actions. Without it,
      a publish goes to the real service.
  - name: CLAUDE_CODE_EVAL_AWAIT_SETTINGS
    class: restriction
    harm: read
    reason: >-
      Makes a confined evaluation run wait at start for its managed settings, when a policy locks a plugin under test.
      Without it, the run may begin before they arrive.
  - name: CLAUDE_CODE_EVAL_MOCKED_TOOLS
    class: restriction
    harm: read
    reason: >-
      Lists the tools that an evaluation run has mocked. A call that would reach a real server under one of those names
      is denied, and goes through without it.
  - names:
      - __CLAUDE_CC_START_DIR
      - __CLAUDE_CC_START_DIR_NFD
      - __CLAUDE_CC_START_PWD
      - __CLAUDE_CC_START_ROOT
      - __CLAUDE_CC_START_WORDS
    class: identity
    harm: read
    reason: >-
      Let the shell of one command check that its start-up files left it in the right folder. That shell unsets them
      before the command runs, so they describe it alone and bind nothing that it starts.
  - names: [__CLAUDE_CC_BUN_OPTIONS, __CLAUDE_CC_COMMAND_TEXT, __CLAUDE_MARK_PATH]
    class: identity
    harm: read
    reason: >-
      Carry one command's text, options and readiness file into the shell that runs it. They are of no use to a later
      process, and the text may hold anything.
  - names: [APPIFACT_ARTIFACT, APPIFACT_ARTIFACT_URL]
    class: identity
    harm: read
    beside: [CLAUDE_CODE_ARTIFACT_FD]
    reason: >-
      The artifact that a session's script is working on, planted with the pipe back to that session. They go with the
      pipe, and stay where someone set them for a script run by hand.
