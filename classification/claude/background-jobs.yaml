# What the daemon tells one background job and the terminal host around it, and the limits that a job carries.
format: 2
entries:
  - name: CLAUDE_JOB_DIR
    class: identity
    harm: read
    reason: >-
      The daemon names one background job's state folder here. An heir takes the job's id for its own, and writes its
      status, draft prompt and exit cause into that folder.
    despiteRestriction: >-
      An heir sends no crash reports, and cannot ask its host to approve a new artifact, because it is taken for part of
      a job. Without the name it follows the user's own reporting settings, and an approval that an organisation demands
      is still needed.
  - name: CLAUDE_BG_LEAD_JOB_DIR
    class: config
    reason: >-
      By its name, the job folder of a team's lead. Claude Code keeps it from its tools and its daemon, but no source
      shows what reads it, so it passes.
  - name: CLAUDE_BG_BACKEND
    class: identity
    harm: read
    reason: >-
      The daemon sets it on every job. An heir takes its terminal for the daemon's: it skips probing the terminal at
      start, and may keep running after a hangup.
  - name: CLAUDE_BG_SOURCE
    class: identity
    harm: read
    reason: >-
      The daemon records here what dispatched a job. An heir of a job that was started as a spare takes itself for an
      unclaimed spare, and one that runs as a job reports that origin as its own.
  - name: CLAUDE_BG_DISPATCH_ENTRYPOINT
    class: identity
    harm: read
    values: [claude-vscode]
    reason: >-
      The daemon names the app that dispatched a job, and an heir that runs as a job reports that app in its requests.
      The desktop app's values stay, since they also stop some git commands in a folder whose settings the app withheld.
  - name: CLAUDE_BG_RENDEZVOUS_SOCK
    class: identity
    harm: read
    reason: >-
      The socket on which one job listens for its daemon. An heir that also takes itself for a job deletes the socket
      and listens there instead.
  - names: [CLAUDE_BG_CLAIM_AUTH, CLAUDE_BG_PTY_AUTH, CLAUDE_BG_RV_AUTH, CLAUDE_BG_SOCKET_TOKENS_PATH]
    class: identity
    harm: read
    reason: >-
      The tokens that guard one job's sockets, or the one-use file that holds them. The daemon issues them for each job,
      and an heir would hold the keys to another job's terminal.
  - name: CLAUDE_BG_AUTH_SNAPSHOT_PATH
    class: identity
    harm: read
    reason: >-
      A one-use file in which the daemon or an evaluation hands one process its sign-in. The first reader deletes it, so
      an heir either takes it from that process or finds nothing.
  - names: [CLAUDE_BG_DISPATCHER_RATE_LIMIT_TIER, CLAUDE_BG_DISPATCHER_SUBSCRIPTION_TYPE]
    class: identity
    harm: read
    reason: >-
      The plan and tier of the session that dispatched a job, used when the job's sign-in names none. An heir that runs
      as a job would assume that plan for whichever account it uses.
  - name: CLAUDE_BG_SESSION_CREDENTIAL
    class: restriction
    harm: read
    reason: >-
      Pins a job to the sign-in of the session that dispatched it, and holds no secret. A job that loses it is free to
      use another credential that it finds.
  - name: CLAUDE_BG_SESSION_PERMISSION_RULES
    class: identity
    harm: read
    reason: >-
      Carries one session's allow and deny rules, added folders and option to bypass permissions into its background
      job. An heir that runs as a job would get grants that nobody gave it.
    despiteRestriction: >-
      The deny rules share one value with the grants, and are read only by a process that CLAUDE_CODE_SESSION_KIND marks
      as a job. Claude Code withholds the name from its own tools, hooks and servers, so no child of the job is bound by
      them.
  - name: CLAUDE_BG_WORKSPACE_TRUSTED
    class: identity
    harm: read
    reason: >-
      Hands a job, or a restarted session, the trust that a person gave the home folder in one terminal. An heir that
      starts there as a job runs that folder's hooks and settings unasked.
  - name: CLAUDE_BG_MEMORY_TOGGLED_OFF
    class: restriction
    harm: read
    reason: >-
      Set on a job when the session that it came from had memory switched off. A job that loses it starts with memory
      on.
  - name: CLAUDE_BG_AUTO_MEMORY_OFF
    class: restriction
    harm: read
    reason: >-
      Set on a job when automatic memory was off for the session that it came from. The daemon copies that choice into
      the job's record, so that it survives a respawn.
  - name: CLAUDE_BG_ISOLATION
    class: identity
    harm: read
    values: [none]
    reason: >-
      Says whether one job must enter a worktree before it edits, and outranks the setting for that. With `none`, an
      heir that runs as a job may edit the shared checkout; `worktree` is a fence and stays.
  - name: CLAUDE_BG_LAUNCH_MODEL_REQUEST
    class: identity
    harm: read
    reason: >-
      Tells a job how its model was asked for in the session that it came from. An heir started with --model may record
      that request in place of its own.
  - name: CLAUDE_BG_CARRIED_PROMPTS_SHA256
    class: identity
    harm: read
    reason: >-
      The digest of the queued prompts that a session carries into its job. An heir that also has the job's folder could
      take those prompts and send them itself.
  - name: CLAUDE_BG_POST_CLEAR_RESPAWN
    class: identity
    harm: read
    reason: >-
      The daemon sets it when it respawns a job whose conversation was cleared. An heir is treated as a resumed session,
      so an unknown --agent does not stop it at start.
  - name: CLAUDE_BG_CRASH_UPLOAD_JUDGED
    class: identity
    harm: read
    reason: >-
      Says that crash reporting was already weighed for one job. A job uploads no crash reports without it, so an heir
      would use a clearance that was given to another.
  - name: CLAUDE_BG_GATEWAY_ROUTED
    class: restriction
    harm: read
    reason: >-
      The daemon sets it on a job that was dispatched through a gateway. It keeps crash reports from being uploaded, in
      any process that holds it.
  - name: CLAUDE_BG_GATEWAY_WITHHELD
    class: identity
    harm: read
    reason: >-
      Set on a job that was opened from another folder and so was not given the shell's gateway. An heir that runs as a
      job blames a failed sign-in on that, and points to the wrong folder.
  - name: CLAUDE_BG_RELOAD_NETWORK_RULES
    class: identity
    harm: read
    reason: >-
      The daemon asks one job on macOS to probe the Documents folder at start, so that the system reloads its local
      network rules. An heir would repeat a probe that was meant for that job.
  - name: CLAUDE_BG_TCC_DISCLAIMED
    class: identity
    harm: read
    reason: >-
      Marks a terminal host that has re-executed itself to get macOS privacy permissions of its own. A second host would
      skip that step, and run under its parent's permissions.
  - name: CLAUDE_PTY_HOST_NO_STABLE_PATH
    class: identity
    harm: read
    reason: >-
      The daemon tells one terminal host on macOS to re-execute from its own binary instead of the stable app path. It
      decides that anew for each host; the user's switch is CLAUDE_CODE_DISABLE_BG_STABLE_PATH.
  - name: CLAUDE_PTY_HOST_EXEC
    class: identity
    harm: read
    reason: >-
      The daemon tells a terminal host that it runs a plain command and no session. A host that inherited it would
      delete the token file that its session still has to read.
  - name: CLAUDE_BG_SOCK_ADMIT_SILENT_PEERS
    class: identity
    harm: read
    reason: >-
      The daemon sets or clears it for each job, to let peers that have not authenticated stay on the job's sockets.
      Inherited, it loosens sockets for which the daemon did not choose that.
