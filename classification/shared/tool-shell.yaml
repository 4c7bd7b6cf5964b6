format: 2
entries:
  - name: NO_COLOR
    class: config
    reason: A user's preference, which Codex, Amp and Cursor also force on their commands.
    residue: true
    beside: [AMP_CURRENT_THREAD_ID, CURSOR_AGENT]
    values: ['1']
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - name: TERM
    class: config
    reason: Describes the terminal. Codex, Amp and Cursor force dumb on their commands and Gemini CLI a fixed type, which
      leaves an interactive child with the wrong one.
    residue: true
    beside: [AMP_CURRENT_THREAD_ID, CURSOR_AGENT]
    values: [dumb]
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - name: FORCE_COLOR
    class: config
    reason: A user's way to ask for colour, which Cursor turns off for its commands.
    residue: true
    beside: [CURSOR_AGENT]
    values: ['0']
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
  - names: [CLICOLOR, CLICOLOR_FORCE]
    class: config
    reason: The colour switches of BSD's tools, which Amp turns off for its commands.
    residue: true
    beside: [AMP_CURRENT_THREAD_ID]
    values: ['0']
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - names: [DEBIAN_FRONTEND, NONINTERACTIVE]
    class: config
    reason: Amp sets them so that no installer asks a question. In a person's shell, installers then take the defaults.
    residue: true
    beside: [AMP_CURRENT_THREAD_ID]
    values: ['1', noninteractive]
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - name: COLORTERM
    class: config
    reason: Advertises true colour; Codex blanks it for its commands.
    residue: true
  - names:
      - LANG
      - LC_ALL
      - LC_CTYPE
    class: config
    reason: The user's locale, which Codex replaces with C.UTF-8 for its commands.
    residue: true
  - names:
      - GIT_PAGER
      - JJ_PAGER
      - PAGER
    class: config
    reason: Harnesses and Crush set the pagers to cat, so that no command waits for a key.
    residue: true
    beside: [CRUSH]
    values: [cat]
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/shell/run.go
  - name: GH_PAGER
    class: config
    reason: The pager of GitHub's command line, which harnesses set to cat like the others.
    residue: true
  - names: [AWS_PAGER, MANPAGER, SYSTEMD_PAGER]
    class: config
    reason: Grok turns these programs' own pagers off for its commands too.
    residue: true
  - names:
      - CARGO_TERM_COLOR
      - CARGO_TERM_PROGRESS_WHEN
      - CARGO_TERM_PROGRESS_WIDTH
      - NPM_CONFIG_COLOR
      - NPM_CONFIG_PROGRESS
      - PIP_NO_COLOR
      - PIP_PROGRESS_BAR
    class: config
    reason: Grok forces colours and progress bars on or off for the package managers that its commands run.
    residue: true
  - names: [GRADLE_OPTS, MAVEN_OPTS]
    class: config
    reason: The user's options for these build tools, which Grok replaces with one that styles their output.
    residue: true
  - name: GPG_TTY
    class: config
    reason: The terminal on which GnuPG asks for a passphrase. Grok blanks it, so that no prompt draws over its screen.
    residue: true
  - name: GIT_SEQUENCE_EDITOR
    class: config
    reason: Grok sets it to true for its commands. In a person's shell, an interactive rebase then never shows its list.
    residue: true
  - name: GIT_EDITOR
    class: config
    reason: Claude Code sets it to true and Crush to false, so that git opens no editor; in a person's shell that ends
      every commit message unwritten.
    residue: true
    beside: [CRUSH]
    values: ['false']
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/shell/run.go
  - names: [EDITOR, JJ_EDITOR, VISUAL]
    class: config
    reason: The user's editor. Crush replaces it with false for its commands, so that nothing can be edited further down.
    residue: true
    beside: [CRUSH]
    values: ['false']
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/shell/run.go
  - names:
      - GCM_INTERACTIVE
      - GH_PROMPT_DISABLED
      - GIT_TERMINAL_PROMPT
      - SSH_ASKPASS
    class: config
    reason: Gemini CLI turns off each way in which git, gh and ssh ask for a password, since nobody could answer.
    residue: true
  - names:
      - DBUS_SESSION_BUS_ADDRESS
      - DISPLAY
    class: config
    reason: The way to the user's desktop. Gemini CLI blanks both so that no command opens a dialog.
    residue: true
  - name: GIT_OPTIONAL_LOCKS
    class: config
    reason: >-
      Copilot CLI sets it to 0 for its commands, and Claude Code for its own calls of git. Then git status never
      refreshes the index, and stays slow in a large repository.
    residue: true
  - name: GIT_CONFIG_NOSYSTEM
    class: config
    reason: >-
      Gemini CLI hides the system's git configuration from its commands; users set the same name for their own ends.
    residue: true
  - names: [GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM]
    class: config
    reason: >-
      Name git's configuration files, through which a sandbox may route it. Gemini CLI points them at the null device
      for its commands, where git then lacks the user's name and hooks.
    residue: true
    beside: [GEMINI_CLI, GEMINI_CLI_IN_SHELL]
    values: [/dev/null, NUL]
  - name: GIT_CONFIG_COUNT
    class: config
    reason: >-
      Says how many settings git takes from the environment. It falls by those that a harness added, and goes when none
      is left.
  - names:
      - GIT_CONFIG_KEY_0
      - GIT_CONFIG_KEY_1
      - GIT_CONFIG_KEY_2
      - GIT_CONFIG_KEY_3
      - GIT_CONFIG_KEY_4
      - GIT_CONFIG_KEY_5
      - GIT_CONFIG_KEY_6
      - GIT_CONFIG_VALUE_0
      - GIT_CONFIG_VALUE_1
      - GIT_CONFIG_VALUE_2
      - GIT_CONFIG_VALUE_3
      - GIT_CONFIG_VALUE_4
      - GIT_CONFIG_VALUE_5
      - GIT_CONFIG_VALUE_6
    class: config
    reason: >-
      The numbered settings that GIT_CONFIG_COUNT counts. None goes alone, since git fails on a gap below the count.
  - name: COREPACK_ENABLE_AUTO_PIN
    class: config
    reason: Claude Code sets it to 0 so that Corepack leaves package.json alone.
    residue: true
  - name: NoDefaultCurrentDirectoryInExePath
    class: config
    reason: Claude Code sets it so that Windows runs no program from the current folder by accident.
    residue: true
  - name: npm_config_user_agent
    class: config
    reason: The npm library inside OpenCode leaves it behind, and tools then believe that npm started them.
    residue: true
  - name: OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE
    class: config
    reason: A telemetry setting for which older Claude Code fills in a default, in its own environment.
    residue: true
  - names:
      - PATH
      - Path
    class: config
    reason: Harnesses add their helpers' folders to it. No child can run without it.
  - names:
      - COLUMNS
      - LINES
    class: config
    reason: The terminal's size, which Claude Code tells its hooks and which any shell works out anew.
  - name: SSH_AUTH_SOCK
    class: config
    reason: The way to the user's ssh agent, which holds no key itself. Git over ssh fails without it, so even strict leaves
      it.
  - name: PROMPT_EOL_MARK
    class: config
    reason: Zsh's mark after an unfinished line, which Qwen Code blanks for the terminal in its web page.
  - names: [POWERSHELL_UPDATECHECK]
    class: config
    reason: Copilot CLI turns off PowerShell's notice of new releases for its commands.
    residue: true
    beside: [COPILOT_CLI]
    values: ["Off"]
  - names: [PYTHONUNBUFFERED]
    class: config
    reason: >-
      Copilot CLI sets it for its MCP servers, so that Python's output is not held back. Many images set it too, and it
      does no harm.
