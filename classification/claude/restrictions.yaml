# Names that make their holder less permissive. A child that lost one could do more than its parent, so everyone keeps
# them.
format: 2
entries:
  # Permission modes and checks.
  - name: CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO
    class: restriction
    harm: run
    reason: >-
      Remote Control sets it to hold a session to auto mode, and Claude Code then ignores
      --dangerously-skip-permissions. A nested run that lost it could bypass permissions where its parent cannot.
  - name: CLAUDE_CODE_RESTRICTED
    class: restriction
    harm: run
    reason: >-
      A launcher sets it to start a restricted session, which refuses to run with permissions bypassed. A child that
      lost it would be an ordinary session.
  - name: CLAUDE_RUNNER_HOST_DISABLES_AUTO_MODE
    class: restriction
    harm: read
    reason: >-
      A runner sets it when its host bans auto mode. Claude Code then treats the ban in the user settings like an
      administrator's, and rejects a permission update that switches to that mode.
  - name: CLAUDE_CODE_USER_DELEGATED_SESSION
    class: restriction
    harm: read
    reason: >-
      A runner sets it on a session that acts on a user's behalf, where only certain models may make auto mode's checks.
      Claude Code forwards it to teammates and Remote Control children, and a child without it has no such limit.
  - name: CLAUDE_CODE_USER_DELEGATED_SESSION_DIRECT_API
    class: restriction
    harm: read
    reason: >-
      A runner sets it for the stricter kind of delegated session, which limits the providers it starts with and refuses
      a call whose check fails. Without it a child follows the ordinary rules of auto mode.
  - name: CLAUDE_CODE_AUTO_MODE_CLASSIFY_EDITS
    class: restriction
    harm: read
    reason: >-
      When true, it sends file edits through auto mode's check whatever the model. Without it only the edits of some
      models are checked.
  - name: CLAUDE_CHROME_CLASSIFIER_FLOOR
    class: restriction
    harm: read
    reason: >-
      When true, it puts the actions of Claude in Chrome under auto mode's check. Without it a feature flag decides, and
      that is off by default.
  - name: CLAUDE_CODE_STRICT_INLINE_SHELL_RM_PROMPT
    class: restriction
    harm: read
    reason: >-
      A user's choice of the stricter test for when an inline shell script may remove files and needs a prompt. Without
      it the more lenient test applies.
  # Sandboxes and fences.
  - name: SANDBOX_RUNTIME
    class: restriction
    harm: read
    reason: >-
      The sandbox sets it on every command that it confines, and Claude Code then refuses to start a local review. A
      child is in the same sandbox, and without the flag would not know it.
  - name: CLAUDE_CODE_FORCE_SANDBOX
    class: restriction
    harm: read
    reason: >-
      Older releases of Remote Control set it on a session that is to be sandboxed. A child of that session should get
      the same order.
  - name: CLAUDE_CODE_EVAL_CONFINED
    class: restriction
    harm: run
    reason: >-
      The evaluation command sets it to confine a run, which then refuses writes outside the project even with
      permissions bypassed. Whatever the run starts would escape that without it.
  - name: CLAUDE_CODE_SUBPROCESS_ENV_SCRUB
    class: restriction
    harm: run
    reason: >-
      Set in CI jobs to hide credentials from Claude Code's own tools; it also keeps permissions from being bypassed. A
      nested run that lost it would hand those credentials to its commands.
  - name: CLAUDE_CODE_SCRIPT_CAPS
    class: restriction
    harm: read
    reason: >-
      Caps how often a session may call the named scripts while CLAUDE_CODE_SUBPROCESS_ENV_SCRUB is on. Without it a
      child may call them without limit.
  - name: CLAUDE_CODE_MCP_ALLOWLIST_ENV
    class: restriction
    harm: read
    reason: >-
      When true, it gives local MCP servers only a short list of variables. Without it they normally get the session's
      environment, secrets included.
  - name: CLAUDE_CODE_MCP_SERVE_CHILD
    class: restriction
    harm: read
    reason: >-
      Claude Code plants it on everything that descends from a tool server, whose commands come from elsewhere. A holder
      loads no hook modules and takes no grant of trust for its folder's plugins.
  - names: [ENVRUNNER_SKIP_CLAUDE_CODE, ENVRUNNER_TOOL_SERVER]
    class: restriction
    harm: read
    reason: >-
      Mark a container that only serves tools. Either puts Claude Code under the limits of CLAUDE_CODE_MCP_SERVE_CHILD,
      so a child that lost them could load hook modules there.
  - name: CLAUDE_CODE_POWERSHELL_RESPECT_EXECUTION_POLICY
    class: restriction
    harm: read
    reason: >-
      Has PowerShell commands obey the machine's execution policy. Without it Claude Code starts PowerShell with that
      policy bypassed.
  - names:
      - CLAUDE_RUNNER_DENY_READ_FILE
      - CLAUDE_RUNNER_DENY_READ_IN_SANDBOX
      - CLAUDE_RUNNER_DENY_READ_REAL_FILE
      - CLAUDE_RUNNER_DENY_WRITE_FOLDERS
    class: restriction
    harm: read
    reason: By their names, a runner's bans on reading and writing. Only the names are known, and a ban is safer kept.
  - name: CLAUDE_CODE_RUNS_UNTRUSTED_CODE
    class: restriction
    harm: read
    reason: >-
      By its name, a warning that the session runs code that nobody vouches for. Claude Code keeps it from its own
      children, but its use is not known, and losing it may lower a guard.
  - name: CLAUDE_PROJECT_READS_ONLY
    class: restriction
    harm: read
    reason: >-
      By its name, it limits a session to reading a project. Claude Code's daemon sheds it, as it does other
      restrictions, and nothing more is known.
  # What a session may load or offer.
  - name: CLAUDE_CODE_IGNORE_PERSISTED_TRUST
    class: restriction
    harm: run
    reason: >-
      A runner sets it so that Claude Code disregards the folders on record as trusted. A child that lost it would run
      such a project's hooks and accept its URL for the model.
  - name: CLAUDE_CODE_RESTRICT_PERSONAL_CONFIG
    class: restriction
    harm: read
    reason: >-
      A launcher sets it to limit what the user's own Claude Code files may do, such as pre-approve tools. Without it
      those files regain their full effect in a child.
  - name: CLAUDE_CODE_REMOTE_HERMETIC_MODE
    class: restriction
    harm: read
    reason: >-
      Beside CLAUDE_CODE_REMOTE, it keeps a cloud session from taking in the machine's plugins, and the user's forwarded
      hooks and settings. A nested run that lost it would accept them.
  - name: CLAUDE_CODE_SKIP_PLUGIN_MCP_SERVERS
    class: restriction
    harm: read
    reason: >-
      Keeps the MCP servers of installed plugins from loading, apart from those that are exempted. A child that lost it
      would start them all.
  - name: CLAUDE_CODE_REMOTE_TOOLS_MCP_ONLY
    class: restriction
    harm: read
    reason: >-
      Limits a tool-serving helper to calls of MCP tools, optionally those of named servers. Without it the helper also
      accepts whole sessions.
  - name: CLAUDE_WORKFLOW_NAME_ONLY
    class: restriction
    harm: read
    reason: Limits a session to the bundled workflows, called by name. Without it a child may run any workflow script.
  - name: CLAUDE_ARTIFACT_HOST_GRANT
    class: restriction
    harm: read
    reason: A host's list of the only connectors and tools that artifacts may use. Without it no such limit applies.
  - name: CLAUDE_CODE_DISABLE_WEB_FETCH
    class: restriction
    harm: read
    reason: >-
      Takes away the tool that fetches web pages, as an organisation's policy can. A child that lost it would have that
      way to the network again.
  - name: CLAUDE_CODE_DISABLE_ARTIFACT
    class: restriction
    harm: read
    reason: >-
      Bans artifacts, and keeps a server that connects to them from being used. Without it a child may publish its work
      as one.
  # Routes and sign-in.
  - name: CLAUDE_CODE_HOST_KEEPS_ROUTE
    class: restriction
    harm: run
    reason: >-
      A host's order that settings may not change the route that it launched with. Without it a project's settings can
      redirect the model's URL. Claude Code's daemon sheds it, and gives it back to each job.
  - name: CLAUDE_CODE_HOST_KEPT_ENV
    class: restriction
    harm: read
    reason: >-
      Lists the further variables that a host shields from settings while CLAUDE_CODE_HOST_KEEPS_ROUTE is on, and goes
      to jobs with that name. Without it settings may replace them.
  - name: CLAUDE_CODE_KEEP_LAUNCH_SIGN_IN
    class: restriction
    harm: read
    reason: >-
      A launcher's order that plugins may not replace the sign-in that Claude Code started with. It is handed on to
      jobs, and a child without it has no such guard.
  - name: CLAUDE_CODE_NO_MODEL_FALLBACK
    class: restriction
    harm: read
    reason: >-
      Pins a session to the chosen model, so that a turn fails where another model would step in. Without it a child's
      prompts may go to a model that nobody picked.
  # An administrator's or operator's policy.
  - name: CLAUDE_CODE_MANAGED_SETTINGS_PATH
    class: restriction
    harm: read
    reason: >-
      Names a folder of managed settings, and the evaluation command sets it for its runs. The public 2.1.337 does not
      appear to follow it, but a build that does would lose the policy with it.
  - name: CLAUDE_CODE_DISABLE_AGENT_VIEW
    class: restriction
    harm: read
    reason: >-
      The variable for an administrator's ban on background sessions and their daemon. A child that lost it could start
      both.
  - name: CLAUDE_CODE_DISABLE_WORKFLOWS
    class: restriction
    harm: read
    reason: >-
      Bans workflows, and Claude Code reports it as it does a ban in managed settings. Without it a child may run them.
  - name: DISABLE_UPDATES
    class: restriction
    harm: read
    reason: >-
      An administrator's ban on updating Claude Code, even by hand. Without it a child could replace the installed
      release.
  - name: SELF_HOSTED_RUNNER_LOCK_TO_ACCOUNT
    class: restriction
    harm: read
    reason: >-
      An operator ties a runner to one account with it. A runner that lost it could be given other people's sessions.
  - name: SELF_HOSTED_RUNNER_CONFINE_REPO_SETTINGS
    class: restriction
    harm: read
    reason: >-
      With the value enforce, an operator has a runner refuse a session whose repository settings fail its confinement
      check. Without it the runner only warns.
  - name: SELF_HOSTED_RUNNER_TRUST_WORKSPACE
    class: restriction
    harm: read
    reason: >-
      An operator sets it to 0 so that a runner's sessions ignore the permissions that a repository grants itself.
      Without it the runner marks each checkout as trusted.
  - name: SELF_HOSTED_RUNNER_REMOVE_SESSION_STATE
    class: restriction
    harm: read
    reason: >-
      An operator has a runner delete each session's transcript and files at its end. Without it they stay on disk,
      where later sessions can read them.
  - name: SELF_HOSTED_RUNNER_HIDE_TOKEN_FROM_SANDBOX
    class: restriction
    harm: read
    reason: >-
      An operator's switch for keeping a session's token from sandboxed commands. A runner that lost it would follow its
      default, whatever the operator chose.
  - name: SELF_HOSTED_RUNNER_REQUIRE_DEFAULT_BRANCH_SETTINGS
    class: restriction
    harm: read
    reason: >-
      An operator's rule that a runner starts no session that would use the configuration of its own commit. Without it
      such a session may start.
  # Privacy.
  - name: DISABLE_BUG_COMMAND
    class: restriction
    harm: read
    reason: >-
      Bans the command that sends feedback to Anthropic, as DISABLE_FEEDBACK_COMMAND does. A child that lost it would
      offer that command again.
  - name: CLAUDE_CODE_DISABLE_FEEDBACK_SURVEY
    class: restriction
    harm: read
    reason: >-
      A user's opt-out from the surveys that ask how a session is going. Without it a child may show them and report the
      answers.
  - name: CLAUDE_CODE_DISABLE_VITALS_EMITTER
    class: restriction
    harm: read
    reason: >-
      Keeps the helper that reports a guest machine's vitals from starting, as the ban on nonessential traffic does.
      Without it that reporting may resume.
