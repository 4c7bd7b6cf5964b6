format: 2
entries:
  - names:
      - CPATH
      - CPLUS_INCLUDE_PATH
      - C_INCLUDE_PATH
      - DEVELOPER_DIR
      - GIO_EXTRA_MODULES
      - LIBRARY_PATH
      - PKG_CONFIG_PATH
      - R_LIBS
      - R_LIBS_SITE
      - R_LIBS_USER
      - YARN_YARN_PATH
    class: config
    reason: Search paths of compilers and toolchains. Claude Code keeps them from helpers that it must trust; the user's
      builds depend on them.
  - names:
      - DOTNET_EnableDiagnostics
      - DO_NOT_TRACK
      - POWERSHELL_DIAGNOSTICS_OPTOUT
      - POWERSHELL_TELEMETRY_OPTOUT
    class: config
    reason: Opt-outs of tracking and diagnostics, which Claude Code also sets for some helpers. Losing one would opt the
      user back in.
  - names:
      - EXEPATH
      - PLINK_PROTOCOL
      - PSEXECUTIONPOLICYPREFERENCE
    class: config
    reason: Left by Git Bash or PowerShell on Windows. Claude Code resets them for its own helpers, and they tell nothing of
      an agent.
  - names:
      - OLDPWD
      - PWD
    class: config
    reason: The shell's folders, which any shell corrects as it starts.
  - names:
      - WAYLAND_DISPLAY
      - __CFBUNDLEIDENTIFIER
    class: config
    reason: Tell of the desktop and the app that a terminal runs in. They are cleared for helpers that must not use either.
  - names:
      - ALACRITTY_LOG
      - COLORFGBG
      - ConEmuANSI
      - ConEmuPID
      - ConEmuTask
      - GNOME_TERMINAL_SERVICE
      - ITERM_SESSION_ID
      - KITTY_WINDOW_ID
      - KONSOLE_VERSION
      - LC_TERMINAL
      - MSYSTEM
      - SSH_CLIENT
      - SSH_CONNECTION
      - SSH_TTY
      - STY
      - TERMINAL_EMULATOR
      - TERMINATOR_UUID
      - TERM_PROGRAM
      - TERM_PROGRAM_VERSION
      - TILIX_ID
      - TMUX
      - TMUX_PANE
      - VTE_VERSION
      - WT_SESSION
      - XTERM_VERSION
      - ZED_TERM
      - ZELLIJ
    class: config
    reason: They describe the terminal, and Claude Code clears them for background jobs, which have none. They name no
      agent's session, and an agent in that terminal needs them.
  - names:
      - VSCODE_GIT_ASKPASS_EXTRA_ARGS
      - VSCODE_GIT_ASKPASS_MAIN
      - VSCODE_GIT_ASKPASS_NODE
      - VSCODE_GIT_IPC_HANDLE
    class: config
    reason: The way to VS Code's git helper, which Claude Code clears for background jobs. They belong to the editor's
      terminal, with or without an agent.
  - name: INVOCATION_ID
    class: config
    reason: systemd's id of a service's run. Claude Code blanks it for its own daemon; it says nothing of an agent.
  - names:
      - BASHOPTS
      - CDPATH
      - FPATH
      - IFS
      - PS1
      - PS2
      - PS4
      - SHELLOPTS
      - TMPPREFIX
      - ZDOTDIR
    class: config
    reason: A shell's own settings. Claude Code resets them where a helper's script must behave as written; the user's shell
      should have them.
  - names:
      - APPDATA
      - COMSPEC
      - HOMEDRIVE
      - HOMEPATH
      - HOMESHARE
      - LOCALAPPDATA
      - PATHEXT
      - PSMODULEPATH
      - PSModulePath
      - SYSTEMDRIVE
      - SYSTEMROOT
      - SystemDrive
      - SystemRoot
      - USERPROFILE
      - WINDIR
    class: config
    reason: Windows' own variables, which harnesses copy or pin when they build a small environment for a helper.
  - names:
      - XDG_CACHE_HOME
      - XDG_CONFIG_DIRS
      - XDG_CONFIG_HOME
      - XDG_DATA_HOME
      - XDG_RUNTIME_DIR
      - XDG_STATE_HOME
    class: config
    reason: The user's folders for configuration, data and state. Helpers are sometimes pointed elsewhere; agents find their
      own files through them.
  - names:
      - BUN_OPTIONS
      - DEVPATH
      - DYLD_VERSIONED_FRAMEWORK_PATH
      - DYLD_VERSIONED_LIBRARY_PATH
      - GCONV_PATH
      - GIO_MODULE_DIR
      - GTK_PATH
      - IBM_JAVA_OPTIONS
      - JDK_JAVA_OPTIONS
      - LOCPATH
      - MONO_PATH
      - NLSPATH
      - OPENJ9_JAVA_OPTIONS
      - OPENSSL_CONF
      - OPENSSL_CONF_INCLUDE
      - OPENSSL_ENGINES
      - OPENSSL_MODULES
      - PERLLIB
      - PHPRC
      - PHP_INI_SCAN_DIR
      - QT_PLUGIN_PATH
      - R_PROFILE_USER
      - SASL_PATH
    class: config
    reason: Each tells a library where to load modules from, so Claude Code withholds them from helpers that it must trust.
      They are the user's settings otherwise.
  - names:
      - PYTHONIOENCODING
      - PYTHONNOUSERSITE
    class: config
    reason: Claude Code sets these so that Python prints UTF-8, and ignores the user's packages in its own helpers.
  - names:
      - LANGUAGE
      - LC_MESSAGES
      - TZ
    class: config
    reason: Pinned for helpers whose output a harness parses, such as ps and git.
  - name: BROWSER
    class: config
    reason: >-
      The user's browser. Claude Code sets it to true in a background job, which must not open one.
    residue: true
  - name: GITHUB_ACTIONS
    class: config
    reason: Says that this is a GitHub Actions job, which holds for every child too.
  - names:
      - ACTIONS_ID_TOKEN_REQUEST_URL
      - ACTIONS_RUNTIME_URL
    class: config
    reason: Addresses of the runner's services, which Claude Code's scrub removes with their tokens. Alone they open nothing.
  - names:
      - SSH_AGENT_PID
      - SSH_ASKPASS_REQUIRE
    class: config
    reason: Settings of the user's ssh, which Claude Code changes for its own non-interactive commands.
  - names:
      - npm_config_prefix
      - npm_config_userconfig
      - npm_config_yes
      - SHELLCHECK_OPTS
    class: config
    reason: Settings of npm and ShellCheck, which Qwen Code sets or clears for a single run of those tools.
  - name: NODE_COMPILE_CACHE
    class: config
    reason: >-
      Where Node caches compiled code. qwen serve shares its own cache with its children, and any Node can use it.
  - names: [OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT]
    class: config
    reason: Says whether telemetry holds prompts. The Copilot SDK also sets it, from its app's options.
  - name: WAYLAND_SOCKET
    class: config
    reason: A descriptor that a compositor hands to one client. The Wayland library in Copilot CLI removes it once used.
  - name: PYTHONHOME
    class: config
    reason: >-
      Where Python finds its library. Qwen Code's desktop app keeps it from MCP servers, but it is the user's own.
