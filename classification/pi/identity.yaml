format: 2
entries:
  - name: PI_CODING_AGENT
    class: identity
    harm: reported
    reason: Pi sets it for every child. An orchestrator that goes by it takes any other agent that inherits it for Pi.
    link: https://github.com/kunchenguid/firstmate/pull/2186
  - name: PI_SESSION_ID
    class: identity
    harm: read
    reason: >-
      The session whose shell runs a command. Scripts below another agent would put their work down to that session. Pi
      clears an inherited one for its own shell.
  - name: PI_SESSION_FILE
    class: identity
    harm: read
    reason: The path of one session's transcript. An heir would take another conversation for its own, and can read it.
  - names:
      - PI_MODEL
      - PI_PROVIDER
      - PI_REASONING_LEVEL
    class: identity
    harm: read
    reason: >-
      Pi tells its shell which model the session uses, and never reads these itself. Below another agent they name the
      wrong model. Wrapper scripts and Raspberry Pi tools use the same names, so they go only beside the session's id,
      which Pi sets whenever it replaces them.
    beside: [PI_SESSION_ID]
