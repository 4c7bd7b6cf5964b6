format: 2
entries:
  - name: GROK_AGENT
    class: identity
    harm: reported
    reason: >-
      Grok sets it to 1 in its tool shell, and scripts then take any agent below for Grok. A nested Grok takes the 1 for
      the name of an agent definition, and passes over the one that its model asks for. Users set it to such a name or a
      path, so any other value passes.
    link: https://github.com/kunchenguid/firstmate/pull/2186
    values: ['1']
  - name: GROK_SESSION_ID
    class: identity
    harm: read
    reason: >-
      Grok gives its session's id to commands, hooks and MCP servers. Scripts that key logs or state on it would file
      another agent's work under that session.
  - names: [GROK_HOOK_EVENT, GROK_HOOK_NAME]
    class: identity
    harm: read
    reason: >-
      Grok tells a hook which event started it, and under which name. Grok also runs hooks written for other agents, so a
      shared hook that inherits them takes another agent's event for that one of Grok's.
  - name: GROK_WORKSPACE_ROOT
    class: identity
    harm: read
    reason: >-
      The parent's project root, which Grok gives its hooks. Scripts under an agent in another folder would act on the
      wrong project. People also set it by hand to try a hook, so it goes only beside a marker.
    beside: [GROK_HOOK_EVENT, GROK_SESSION_ID]
  - names: [GROK_PLUGIN_DATA, GROK_PLUGIN_ROOT]
    class: identity
    harm: read
    reason: >-
      The folders of the one plugin whose hook Grok is running. Scripts under an heir would use that plugin's files.
      Plugin authors set them by hand in tests, so they go only beside a marker.
    beside: [GROK_HOOK_EVENT, GROK_SESSION_ID]
  - names: [GROK_CLIENT_NAME, GROK_CLIENT_VERSION]
    class: host
    harm: read
    reason: >-
      An app that launches Grok names itself in them, and a nested Grok would claim that origin in its requests. They go
      only beside a session's id, so the app's own launch keeps them.
    beside: [GROK_SESSION_ID]
