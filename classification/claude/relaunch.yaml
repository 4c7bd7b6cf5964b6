# What Claude Code passes to itself when it restarts or resumes. What only tightens the new process stays.
format: 2
entries:
  - name: CLAUDE_CODE_RELAUNCH_BYPASS_SWITCH
    class: identity
    harm: read
    reason: >-
      Tells a restarted session that its switch from bypassing permissions to auto mode was already considered. An heir
      counts as a restart too, so it is never switched and keeps bypassing.
  - name: CLAUDE_CODE_RELAUNCH_FOLDERS_LEFT_OUT
    class: identity
    harm: read
    reason: >-
      Lists the --add-dir folders that a session left out when it restarted. An heir would tell its user that it started
      without folders that it was never given.
  - name: CLAUDE_CODE_RELAUNCH_HOME_TRUST
    class: identity
    harm: read
    reason: >-
      Lets a session that restarts in the home folder skip the trust question. It holds that process's id and start
      time, and no other session has a claim to the answer.
  - name: CLAUDE_CODE_RELAUNCH_SANDBOX_HOLD
    class: restriction
    harm: read
    reason: >-
      Carries across a restart that the sandbox must stay strict or required, or must not approve commands by itself.
      Without it the new process has only what its current settings demand.
  - name: CLAUDE_RELAUNCH_SESSION_ADD_DIRS
    class: identity
    harm: read
    reason: >-
      Carries the folders that were added during one session across its restart. An heir would start with access to
      them.
  - name: CLAUDE_CODE_RELAUNCH_PROACTIVITY_BASELINE
    class: identity
    harm: read
    values: [acceptEdits, bypassPermissions]
    reason: >-
      Carries the permission mode beneath a session's proactivity level across a restart. An heir would fall back to
      accepting edits or bypassing permissions because another session did; other modes stay.
  - name: CLAUDE_CODE_RELAUNCH_PROACTIVITY_LEVEL
    class: identity
    harm: read
    values: [default, proactive]
    reason: >-
      Carries a session's proactivity level across a restart, and outranks both the command line and the saved choice.
      An heir that was told to ask first would not; the level `ask` only tightens, and stays.
  - name: CLAUDE_CODE_RELAUNCH_PROACTIVITY_DECIDED
    class: identity
    harm: read
    values: ['1']
    reason: >-
      With 1, tells a restarted session that its proactivity level chose its permission mode, so an heir may set aside
      its own --permission-mode. With 0 the level is kept from choosing the mode, and that stays.
  - name: CLAUDE_CODE_RELAUNCH_PROACTIVITY_EVER_ON
    class: config
    reason: >-
      Tells a restarted session that proactivity levels were available before, which keeps the level `ask` in force. It
      is discarded unless a level is handed over too.
  - name: CLAUDE_CODE_RELAUNCH_RESUME_HINT_FLAGS
    class: identity
    harm: read
    reason: >-
      The options that a restarted session repeats in its advice on how to resume. An heir would take itself for a
      restart, and advise another launch's options.
  - name: CLAUDE_CODE_RELAUNCH_SEAT_LAUNCH
    class: identity
    harm: read
    reason: >-
      A record of how a session was first launched, handed across its restarts. An heir would describe that launch's
      options and environment as its own.
  - name: CLAUDE_CODE_RELAUNCH_TERMINAL_SIZE
    class: identity
    harm: read
    reason: >-
      The size of the terminal before a restart. An heir whose own terminal reports no size would draw for that one.
  - names: [CLAUDE_CODE_TUI_ASKED, CLAUDE_CODE_TUI_JUST_SWITCHED, CLAUDE_CODE_TUI_TRIAL]
    class: identity
    harm: read
    reason: >-
      Passed across the restart that changes the renderer. An heir would announce or try a change that nobody asked of
      it.
  - name: CLAUDE_AGENTS_SELECT
    class: identity
    harm: read
    reason: >-
      Names the job that the agent view selects when a session returns to it. An heir would open on another view's job.
  - name: CLAUDE_AGENTS_AUTO_RELAUNCHED_AT
    class: identity
    harm: read
    reason: >-
      The time at which the agent view last restarted itself into a newer build. Another view would put off its own
      restart until six hours after that.
  - name: CLAUDE_CODE_AGENT_VIEW_RELAUNCH
    class: identity
    harm: read
    reason: >-
      The agent view sets it when it restarts into a newer build. An heir would report a fresh start as such a restart.
  - names: [CLAUDE_BRIDGE_REATTACH_GROUPING, CLAUDE_BRIDGE_REATTACH_SEQ, CLAUDE_BRIDGE_REATTACH_SESSION]
    class: identity
    harm: read
    reason: >-
      Let a restarted session take up its Remote Control connection where it stopped. An heir would attach itself to
      that remote conversation.
  - names: [CLAUDE_BRIDGE_REATTACH_OWNER_ACCT, CLAUDE_BRIDGE_REATTACH_OWNER_ORG]
    class: identity
    harm: read
    reason: >-
      The account and organisation that own the Remote Control conversation which a restarted session takes up. They
      count only beside CLAUDE_BRIDGE_REATTACH_SESSION, and go with it.
  - name: CLAUDE_BRIDGE_REATTACH_OUTBOUND_ONLY
    class: restriction
    harm: read
    reason: >-
      Keeps a Remote Control connection one-way across a restart. A session that reattaches without it can be driven
      from the remote side.
  - name: CLAUDE_BRIDGE_REATTACH_NO_BACKFILL
    class: restriction
    harm: read
    reason: >-
      Keeps a session that reattaches to Remote Control from uploading its earlier history. Without it, that history may
      be sent.
  - names: [CLAUDE_INTERNAL_ASSISTANT_TEAM_NAME, CLAUDE_INTERNAL_SESSION_TASK_LIST_ID]
    class: identity
    harm: read
    reason: >-
      Keep a lead's team and task list across an update. An heir would take over that team as its lead; to share a list
      on purpose there is CLAUDE_CODE_TASK_LIST_ID.
  - name: CLAUDE_CODE_EXPERIMENTAL_CODE_MODE_RESTART
    class: restriction
    harm: read
    reason: >-
      Carries across a restart why code mode was refused, such as an administrator's policy, or that it was already
      tried once. Without it, a process that asks for code mode may start in it again.
  - name: CLAUDE_CODE_EXPERIMENTAL_CODE_MODE_RESTARTED_FROM
    class: identity
    harm: read
    reason: >-
      The id of the session that restarted into or out of code mode. An heir would report that it continues that
      session.
  - name: CLAUDE_CODE_TELEPORT_MOVE
    class: identity
    harm: read
    reason: >-
      Set for the one restart that moves a session to the cloud. An heir that moves a session of its own would report it
      as that restart.
  - name: CLAUDE_CODE_RESUME_FROM_SESSION
    class: identity
    harm: read
    reason: >-
      Names a cloud session whose history a new worker should load. An heir that is a worker with no history of its own
      would begin with that conversation.
  - name: CLAUDE_CODE_RESUME_SOURCE_ALIVE
    class: identity
    harm: read
    reason: >-
      Tells a job forked from a session that the original still runs, and where the fork began. An heir would record its
      own fork as a background copy, and may write that fork point into its job's record.
  - name: CLAUDE_CODE_RESUME_FILES_KEPT
    class: identity
    harm: read
    reason: >-
      A runner tells one restarted worker that its files survived. An heir that resumes would judge the state of its own
      disk by that.
  - name: CLAUDE_CODE_RESUME_REASON
    class: identity
    harm: read
    reason: >-
      A host's word for why one worker was restarted. An heir would give that cause for its own resumed turns.
  - name: CLAUDE_CODE_RESUME_SHOWS_CUT_OFF_CALLS
    class: identity
    harm: read
    values: ['1']
    reason: >-
      A runner sets it to 1 on a restarted worker, whose resumed turn then shows the tool calls that were cut off; an
      heir would resume as such a worker. A false value is an operator's way to turn that off in the runner, and stays.
  - names: [CLAUDE_CODE_TMUX_PREFIX, CLAUDE_CODE_TMUX_PREFIX_CONFLICTS, CLAUDE_CODE_TMUX_SESSION]
    class: identity
    harm: read
    reason: >-
      Set for the session that the --tmux option starts. An heir elsewhere tells its user to detach from a tmux session
      that it is not in.
