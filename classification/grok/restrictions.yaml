format: 2
entries:
  - names: [GROK_SANDBOX, GROK_SANDBOX_AUTO_ALLOW_BASH]
    class: restriction
    harm: read
    reason: >-
      They choose Grok's sandbox profile, and whether commands in it run unasked. Without the first, Grok runs with no
      sandbox unless its configuration names one.
  - names: [__GROK_BWRAP_RUNTIME_SOCKET_DENY, __GROK_INSIDE_BWRAP]
    class: restriction
    harm: read
    reason: >-
      Grok passes them to itself as it enters bubblewrap. They state a sandbox that still holds for every descendant, and
      a nested Grok checks that sandbox's mounts instead of building another.
  - name: GROK_FOLDER_TRUST
    class: restriction
    harm: read
    reason: >-
      Decides, above the configuration, whether a project must be trusted before its hooks and its MCP and language
      servers run.
  - names: [GROK_DISABLE_API_KEY_AUTH, GROK_FORCE_LOGIN_TEAM_ID]
    class: restriction
    harm: read
    reason: An organisation's limits on signing in. Without them, Grok takes any API key, or an account of any team.
  - names: [GROK_MANAGED_CONFIG, GROK_MANAGED_CONFIG_FAIL_CLOSED, GROK_MANAGED_CONFIG_URL]
    class: restriction
    harm: read
    reason: They say whether and where Grok fetches an organisation's policy, and that it must not start on a broken one.
  - names: [GROK_REQUIRED_MAXIMUM_VERSION, GROK_REQUIRED_MINIMUM_VERSION]
    class: restriction
    harm: read
    reason: A release of Grok outside these bounds refuses to start.
  - name: GROK_MARKETPLACE_REQUIRE_SHA
    class: restriction
    harm: read
    reason: With it, Grok installs only plugins that are pinned to a commit.
  - names: [GROK_CONFIG, GROK_CONFIG_PATH]
    class: restriction
    harm: read
    reason: >-
      Settings above the user's own, as JSON or as a file. They can turn tools off, and filter the environment of Grok's
      commands.
  - names: [GROK_AUTO_PERMISSION_MODE, GROK_REMEMBER_TOOL_APPROVALS]
    class: restriction
    harm: read
    reason: Set to 0, they keep Grok from approving commands by itself, and from offering to remember an approval.
  - name: GROK_DEFAULT_PERMISSION_MODE
    class: restriction
    harm: reported
    reason: The permission mode in which a session starts. Launchers set it to ask, and without it a child may not.
  - names: [GROK_DISABLE_WEB_FETCH, GROK_WEB_FETCH, GROK_WEB_FETCH_ALLOW_LOCAL, GROK_WEB_FETCH_PROXY]
    class: restriction
    harm: read
    reason: They turn off the tool that fetches pages, keep it from the loopback, or pin it to a proxy.
  - names: [GROK_BACKEND_SEARCH, GROK_SUBAGENTS, GROK_SUBAGENTS_MAX_DEPTH, GROK_WORKFLOWS, GROK_WRITE_FILE]
    class: restriction
    harm: read
    reason: They take tools from the model, those that search the web, start more agents or write whole files.
  - name: GROK_RESPECT_GITIGNORE
    class: restriction
    harm: read
    reason: With it, Grok's tools leave out the files that git ignores, which often hold secrets.
  - names: [GROK_DISABLE_ZDR_INCOMPATIBLE_TOOLS, GROK_WORKSPACE_DATA_COLLECTION_DISABLED]
    class: restriction
    harm: read
    reason: They keep a session's data from being retained or collected by the service.
  - name: GROK_WORKSPACE_BUNDLED_SKILLS_ALLOWLIST
    class: restriction
    harm: read
    reason: Limits the bundled skills that a workspace offers.
