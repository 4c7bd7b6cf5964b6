format: 2
entries:
  - name: GEMINI_CLI
    class: identity
    harm: read
    reason: >-
      Gemini CLI sets it for its shell tool and MCP servers so that scripts know their caller, and never reads it. Under
      another agent that answer is wrong.
  - name: GEMINI_CLI_IN_SHELL
    class: identity
    harm: read
    reason: >-
      Gemini CLI sets it to 1 for its shell commands. A Gemini CLI that inherits it takes itself for a nested one and
      exits, unless it runs a subcommand, a listing or a prompt given with --prompt.
  - name: GEMINI_CLI_NESTED_SESSION
    class: identity
    harm: read
    reason: >-
      A second flag for Gemini CLI's check for a nested session, which the build reads and never sets. With the value 1,
      an interactive session refuses to start.
  - name: GEMINI_CLI_NO_RELAUNCH
    class: identity
    harm: read
    reason: >-
      The outer process sets it to true for the one that it relaunches, and every child gets it. A new Gemini CLI would
      then run without its larger heap and the supervisor that restarts it. Users also set it, so it goes only beside a
      marker.
    values: ['true']
    beside: [GEMINI_CLI, GEMINI_SESSION_ID]
  - name: GEMINI_CLI_WORKTREE_HANDLED
    class: identity
    harm: read
    reason: >-
      Gemini CLI sets it once it has entered its worktree. A new session that inherits it ignores its own request for
      one, and edits the checkout in which it starts.
  - name: GEMINI_SESSION_ID
    class: identity
    harm: read
    reason: >-
      Gemini CLI gives hooks the id of the session that fired them. Scripts under an agent or daemon that a hook starts
      would take that session for their own.
  - name: GEMINI_PLANS_DIR
    class: identity
    harm: read
    reason: >-
      Gemini CLI tells hooks the folder of their session's plans. A script under another agent would read or write that
      session's plans.
  - names:
      - GEMINI_CWD
      - GEMINI_PROJECT_DIR
    class: identity
    harm: read
    reason: >-
      Gemini CLI tells a hook where its session works, and reads neither from its own environment. A script that trusts
      them under another agent would act on the wrong project.
