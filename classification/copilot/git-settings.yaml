# What Copilot's command line adds to the GIT_CONFIG_COUNT block of its children.
format: 2
gitConfig:
  - entries: [safe.bareRepository=explicit, credential.interactive=never, core.fsmonitor=false]
    beside: [COPILOT_CLI]
    harm: reported
    reason: >-
      Copilot sets these for its own commands. In a program that outlives the session git can't ask for a password, and
      where a value is lost on the way every git command fails.
    link: https://github.com/github/copilot-cli/issues/4531
