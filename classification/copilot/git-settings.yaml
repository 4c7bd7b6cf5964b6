# What Copilot CLI adds to the GIT_CONFIG_COUNT block of its children.
format: 2
gitConfig:
  - entries: [safe.bareRepository=explicit, credential.interactive=never, core.fsmonitor=false]
    beside: [COPILOT_CLI]
    harm: run
    reason: >-
      Copilot sets these for its own commands. In a program that outlives the session git can't ask for a password, and
      where a value is lost on the way every git command fails.
    link: https://github.com/github/copilot-cli/issues/4531
  - entries: [safe.bareRepository=explicit, credential.interactive=never, core.fsmonitor=]
    beside: [COPILOT_CLI]
    harm: run
    reason: >-
      Releases such as 1.0.88 give the last setting an empty value. Where that variable is lost on the way, git finds a
      key without a value and fails.
  - entries: [safe.bareRepository=explicit, credential.interactive=never]
    beside: [COPILOT_CLI]
    harm: run
    reason: Releases such as 1.0.78 add these two. Under a daemon that kept them, git could not ask for a password.
  - entries: [safe.bareRepository=explicit]
    beside: [COPILOT_CLI, COPILOT_AGENT_SESSION_ID, COPILOT_CLI_BINARY_VERSION]
    harm: run
    reason: >-
      Copilot's hooks and MCP servers get only this, as do the commands of 1.0.64. Under a daemon that kept it, git would
      refuse to work inside the user's bare repositories. Each new Copilot adds it again.
