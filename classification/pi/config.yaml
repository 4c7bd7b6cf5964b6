format: 1
entries:
  - name: PI_SKIP_VERSION_CHECK
    class: config
    reason: A setting of the user's, which --offline also writes. A child that inherits it only misses a notice of updates.
  - name: PI_PACKAGE_DIR
    class: config
    reason: >-
      Where Pi finds its own files, which users of Nix and Guix set. Pi removes it only to ask the installed command for
      its version after an update.
  - name: PI_CODING_AGENT_SESSION_DIR
    class: config
    reason: The user's choice of a folder for all transcripts. It names no one session, and Pi never sets it.
  - name: PI_MANAGED_INSTALL_ROOT
    class: config
    reason: >-
      The launcher of Pi's installer sets it, and every child inherits it. A Pi that does not lie in that folder ignores
      it, and users set it to move the install.
  - name: PI_BASH_COMMAND
    class: config
    reason: Carries a command to the shell where an argument can't. The shell unsets it before it runs the command.
  - name: PI_WSL_CLIPBOARD_IMAGE_PATH
    class: config
    reason: Older releases set it for one PowerShell script that saves the clipboard, and for no other child.
settings:
  - AWS_BEDROCK_FORCE_CACHE
  - AWS_BEDROCK_FORCE_HTTP1
  - AWS_BEDROCK_SKIP_AUTH
  - AZURE_OPENAI_DEPLOYMENT_NAME_MAP
  - AZURE_OPENAI_RESOURCE_NAME
  - PI_AI_ANTIGRAVITY_VERSION
  - PI_CACHE_RETENTION
  - PI_CLEAR_ON_SHRINK
  - PI_CLIPBOARD_OSC52
  - PI_CODEMODE_MAX_WORKERS
  - PI_DEBUG_REDRAW
  - PI_EXPERIMENTAL
  - PI_HARDWARE_CURSOR
  - PI_HYPERLINKS
  - PI_IMAGE_PROTOCOL
  - PI_INSTALLER_API_BASE
  - PI_OAUTH_CALLBACK_HOST
  - PI_PROGRAM_STATUS
  - PI_RADIUS_GATEWAY
  - PI_SELF_UPDATE_COMMAND
  - PI_SHARE_VIEWER_URL
  - PI_STARTUP_BENCHMARK
  - PI_TELEMETRY
  - PI_TIMING
  - PI_TRUE_COLOR
  - PI_TUI_DEBUG
  - PI_TUI_DEBUG_REDRAW
  - PI_TUI_ESC_TIMEOUT
  - PI_TUI_WRITE_LOG
