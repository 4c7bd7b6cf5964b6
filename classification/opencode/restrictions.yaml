format: 2
entries:
  - name: OPENCODE_PERMISSION
    class: restriction
    harm: read
    reason: >-
      The user's rules for which tools may run, laid over those of the configuration files. A child without them loses
      each ban and prompt that they add.
  - name: OPENCODE_PURE
    class: restriction
    harm: read
    reason: >-
      Users set it, directly or with --pure, to turn outside plugins off. Losing it would load code that the user chose
      not to run.
  - name: OPENCODE_DISABLE_PROJECT_CONFIG
    class: restriction
    harm: run
    reason: >-
      Users set it so that OpenCode ignores a project's own configuration and instructions. Without it the project can
      start MCP servers and choose the model's URL.
  - name: OPENCODE_TEST_MANAGED_CONFIG_DIR
    class: restriction
    harm: read
    reason: >-
      Replaces the folder from which OpenCode reads an administrator's configuration. Without it the policy in that
      folder no longer applies.
  - name: OPENCODE_DISABLE_DEFAULT_PLUGINS
    class: restriction
    harm: read
    reason: >-
      Users set it to keep OpenCode's built-in plugins from loading. A child without it runs them.
  - name: OPENCODE_DISABLE_EXTERNAL_SKILLS
    class: restriction
    harm: read
    reason: >-
      Users set it to keep OpenCode out of other agents' skill folders. A child without it offers those skills to the
      model.
  - names:
      - OPENCODE_DISABLE_CLAUDE_CODE
      - OPENCODE_DISABLE_CLAUDE_CODE_PROMPT
      - OPENCODE_DISABLE_CLAUDE_CODE_SKILLS
    class: restriction
    harm: read
    reason: >-
      Users set them to keep Claude Code's instruction files, its skills or both out of OpenCode. A child without them
      loads those and shows them to its model.
  - name: OPENCODE_DISABLE_LSP_DOWNLOAD
    class: restriction
    harm: read
    reason: >-
      Users set it to forbid fetching language servers. Without it OpenCode downloads and runs one that is missing.
  - names:
      - OPENCODE_DISABLE_AUTOUPDATE
      - OPENCODE_DISABLE_MODELS_FETCH
    class: restriction
    harm: read
    reason: >-
      Users set them to stop OpenCode's own requests for a newer release and for the catalogue of models. A child
      without them makes those requests.
