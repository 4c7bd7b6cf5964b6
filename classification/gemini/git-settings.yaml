# What Gemini CLI adds to the GIT_CONFIG_COUNT block of its tool shell.
format: 2
gitConfig:
  - entries:
      - credential.helper=
      - core.fsmonitor=
      - core.hooksPath=
      - core.sshCommand=
      - core.pager=cat
      - core.editor=
      - sequence.editor=
    beside: [GEMINI_CLI, GEMINI_CLI_IN_SHELL]
    harm: run
    reason: >-
      Gemini CLI turns off git's hooks, credential helpers and editors for its commands. Every agent under a daemon that
      kept them would commit past the pre-commit hook.
  - entries:
      - credential.helper=
      - core.fsmonitor=
      - core.hooksPath=
      - core.sshCommand=
      - core.pager=cat
      - core.editor=
      - sequence.editor=
      - diff.external=
    beside: [GEMINI_CLI, GEMINI_CLI_IN_SHELL]
    harm: read
    reason: >-
      Releases such as 0.57.0 also blank git's external diff program, beside its hooks, credential helpers and
      editors.
    link: https://github.com/google-gemini/gemini-cli/blob/c0d192452b4e2df7efb6d62a60385f475bfd6779/packages/core/src/services/shellExecutionService.ts
  - entries: [credential.helper=]
    beside: [GEMINI_CLI]
    harm: run
    reason: >-
      Releases such as 0.44.0 add only this. Under a daemon that kept it, git would find none of the user's stored
      passwords.
