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
      Copilot's command line sets it for its children. Detectors of agents go by it, and would credit another agent's
      commands to Copilot.
    link: https://github.com/dynatrace-oss/dtctl/issues/288
  - name: COPILOT_AGENT_SESSION_ID
    class: identity
    harm: reported
    reason: >-
      Copilot's command line and its cloud agent give their children the session's id. Under another agent it names a
      session that the command is no part of.
    link: https://github.com/dynatrace-oss/dtctl/issues/288
  - name: COPILOT_AGENT_JOB_ID
    class: identity
    harm: reported
    reason: >-
      Copilot's cloud agent has the id of its job in its environment. Another agent that inherits it passes for that
      job.
    link: https://github.com/moonrepo/proto/issues/1028
