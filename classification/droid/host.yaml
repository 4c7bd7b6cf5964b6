format: 2
entries:
  - names: [FACTORY_JETBRAINS_MCP_PORT, FACTORY_VSCODE_MCP_PORT]
    class: host
    harm: read
    reason: >-
      The port of one editor window's extension. A Droid that inherits it connects there, and shows its diffs in that
      window.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
  - names: [FACTORY_UPSTREAM_CLIENT_TYPE, FACTORY_UPSTREAM_SDK]
    class: host
    harm: read
    reason: They name the app or SDK that started Droid. A Droid that inherits them reports its requests as that app's.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
  - name: FACTORY_DESKTOP_CDP_PORT
    class: host
    harm: read
    reason: >-
      The debugging port of the browser pane in Factory's desktop app. A Droid that finds it drives that pane, and
      starts no browser of its own.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
  - names: [AGENT_BROWSER_CDP, AGENT_BROWSER_SESSION]
    class: host
    harm: read
    reason: >-
      Factory's desktop app points the tool agent-browser at its own pane with these. Users of that tool set them too,
      so they go only beside the app's port.
    beside: [FACTORY_DESKTOP_CDP_PORT]
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
