format: 2
entries:
  - name: COPILOT_OFFLINE
    class: restriction
    harm: read
    reason: >-
      Keeps Copilot to its local model provider. Without it Copilot signs in to GitHub, sends telemetry, updates itself
      and offers its web tools.
  - name: COPILOT_PLUGIN_DIR_ONLY
    class: restriction
    harm: read
    reason: Limits Copilot to the plugins on its command line. Without it the installed ones load too, with their hooks.
  - name: COPILOT_DISABLE_LOGIN_SHELL_ENV
    class: restriction
    harm: read
    reason: Without it Copilot may run the user's login shell, and take from it variables that its launcher left out.
  - names: [COPILOT_FIREWALL_ALLOW_LIST, COPILOT_FIREWALL_ENABLED]
    class: restriction
    harm: read
    reason: >-
      They state the firewall around a job of Copilot's cloud agent, which binds every descendant. Without them a child
      can't tell that it is fenced in.
  - names:
      - COPILOT_ENTERPRISE_ALLOWLIST_REPO
      - COPILOT_ENTERPRISE_ALLOWLIST_URL
      - MCP_ALLOWLIST
      - MCP_ENTERPRISE_ALLOWLIST
    class: restriction
    harm: read
    reason: >-
      They make Copilot check MCP servers against an organisation's list, and say where that is. Without them it may
      start servers that the list leaves out.
  - names: [CONTENT_EXCLUSION, DISABLE_WEB_TOOLS]
    class: restriction
    harm: read
    reason: Feature flags that keep excluded files from Copilot's model, and take away its web tools.
  - names: [COPILOT_AGENT_CONTENT_FILTER_MODE, COPILOT_ENABLE_SECRET_FILTERING, COPILOT_SNIPPY_BLOCKING_MODE]
    class: restriction
    harm: read
    reason: >-
      They set Copilot's filters for hidden text in a task, for a host's secrets and for matches with public code.
      Without them more may get through.
  - name: COPILOT_PLAN_THEN_AUTOPILOT
    class: restriction
    reason: With it Copilot starts in plan mode, and writes nothing outside the project until its plan is accepted, even
      where all tools are allowed.
    harm: run
