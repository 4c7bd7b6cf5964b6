format: 2
entries:
  - name: AMP_REMOTE_CONTROL_TERMINAL
    class: restriction
    harm: read
    reason: >-
      With 0, it denies Amp's web page access to a terminal on this machine. Without it, Amp allows that in some places
      by default.
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
