format: 1
entries:
  - names:
      - BASH_ENV
      - ENV
      - SHELL
    class: config
    reason: Choose a shell and what it runs at start. Gemini CLI refuses them from an MCP server's or an extension's
      configuration, but from the user they are ordinary settings.
  - names:
      - DYLD_FALLBACK_FRAMEWORK_PATH
      - DYLD_FALLBACK_LIBRARY_PATH
      - DYLD_FRAMEWORK_PATH
      - DYLD_INSERT_LIBRARIES
      - DYLD_LIBRARY_PATH
      - LD_AUDIT
      - LD_LIBRARY_PATH
      - LD_PRELOAD
    class: config
    reason: Settings of the dynamic loader. Harnesses remove them where a value could inject code; they name no session, and
      some systems can't run without them.
  - names:
      - CLASSPATH
      - DOTNET_STARTUP_HOOKS
      - JAVA_TOOL_OPTIONS
      - NODE_PATH
      - PERL5DB
      - PERL5LIB
      - PERL5OPT
      - PYTHONPATH
      - PYTHONSTARTUP
      - RUBYLIB
      - RUBYOPT
      - _JAVA_OPTIONS
    class: config
    reason: Each makes a language's runtime load more code, which is why harnesses block them for some children. A user's
      toolchain depends on them.
  - name: NODE_OPTIONS
    class: config
    reason: Node's flags. Harnesses add a heap size or clear it for a helper, and users rely on it for certificates and memory.
  - name: ELECTRON_RUN_AS_NODE
    class: config
    reason: Makes an Electron app run as plain Node. A launcher may need it to start an agent at all, so it passes.
  - name: BUN_BE_BUN
    class: config
    reason: Makes a Bun executable act as Bun itself. It is set for single helper commands, such as formatters, and not for
      the tool shell.
  - names:
      - DEBUG
      - NODE_DEBUG
    class: config
    reason: Logging switches, which bundled libraries write back into the environment when they are turned on or off.
  - names:
      - ALL_PROXY
      - HTTPS_PROXY
      - HTTP_PROXY
      - NO_PROXY
      - all_proxy
      - http_proxy
      - https_proxy
      - no_proxy
    class: config
    reason: The proxy of the user or of a sandbox. Either way it still binds the child, which has no network without it.
  - names:
      - TEMP
      - TMP
      - TMPDIR
    class: config
    reason: Where temporary files go. A sandbox points them at the one folder that its children may write to.
  - name: HOME
    class: config
    reason: Some helpers are started with another home; every program needs one.
  - names:
      - GIT_DIR
      - GIT_INDEX_FILE
      - GIT_WORK_TREE
    class: config
    reason: Set or cleared for a harness's own git commands, such as its snapshots, and not for the tool shell. Git's hooks
      rely on them.
  - names:
      - GIT_AUTHOR_EMAIL
      - GIT_AUTHOR_NAME
      - GIT_COMMITTER_EMAIL
      - GIT_COMMITTER_NAME
    class: config
    reason: Whose commits these are. Harnesses set them for their own checkpoints; a user's choice must reach the agent's
      commits.
  - name: GIT_CONFIG_PARAMETERS
    class: config
    reason: >-
      Gives git other settings. Harnesses replace it to isolate their own git commands, and a sandbox may route git
      through it.
  - name: GIT_SSH_COMMAND
    class: config
    reason: "How git runs ssh: a user's key or a sandbox's proxy, and batch mode for a harness's own fetches."
  - name: GIT_TEST_DISALLOW_ABBREVIATED_OPTIONS
    class: config
    reason: A bundled git library sets it for its own commands, so that options must be spelt out.
  - name: GOOGLE_CLOUD_PROJECT
    class: config
    reason: The project that Vertex AI and Code Assist bill. Gemini CLI rewrites it only in Cloud Shell.
  - names:
      - INIT_CWD
      - NODE
      - npm_config_global_prefix
      - npm_config_local_prefix
      - npm_config_node_gyp
      - npm_config_npm_version
      - npm_execpath
      - npm_lifecycle_event
      - npm_lifecycle_script
      - npm_node_execpath
      - npm_package_dev
      - npm_package_dev_optional
      - npm_package_integrity
      - npm_package_json
      - npm_package_optional
      - npm_package_peer
      - npm_package_resolved
    class: config
    reason: What npm sets for a package's scripts. OpenCode bundles npm to install plugins; none of it tells of an agent's
      session.
  - names:
      - CI
      - CI_NAME
    class: config
    reason: Say that this is a CI job, which is as true for the child. A harness or a bundled library sets them for some
      helpers.
  - name: NODE_ENV
    class: config
    reason: Development or production. Bundled libraries set it for themselves, and projects depend on the user's value.
  - names:
      - GOBIN
      - MIX_ENV
    class: config
    reason: OpenCode sets them for the one command that installs a language server.
  - names:
      - HOMEBREW_NO_AUTO_UPDATE
      - VERSION
    class: config
    reason: Set for the package manager or install script that upgrades a harness, and for nothing else.
  - name: TEST_PSEUDOMAP
    class: config
    reason: A bundled library's switch for its own tests.
