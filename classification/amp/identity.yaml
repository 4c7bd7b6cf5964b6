format: 2
entries:
  - name: AMP_CURRENT_THREAD_ID
    class: identity
    harm: read
    reason: >-
      Amp gives its commands the id of their thread. Detectors go by it, and would credit another agent's commands to
      that thread.
    link: https://github.com/ascorbic/am-i-vibing/blob/39a2d1383d337a0d79c75bb002c5ac559146e88d/packages/am-i-vibing/src/providers.ts
  - name: AGENT_THREAD_ID
    class: identity
    harm: read
    reason: Amp's thread id again, under a name that any agent could use. So it goes only beside Amp's own.
    beside: [AMP_CURRENT_THREAD_ID]
    link: https://github.com/ascorbic/am-i-vibing/blob/39a2d1383d337a0d79c75bb002c5ac559146e88d/packages/am-i-vibing/src/providers.ts
  - name: AMP_THREAD_ID
    class: identity
    harm: read
    reason: >-
      The thread that Amp's subcommands act on by default. Amp sets it for web terminals and permission helpers, but
      users set it too, so it goes only beside a marker. In an orb, Amp's cloud machine, Amp needs it to manage
      services.
    beside: [AGENT_TOOL_NAME, AMP_CURRENT_THREAD_ID, AMP_WEB_TERMINAL]
    staysWith: [AMP_ORB]
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - names: [AGENT_TOOL_NAME, AGENT_TOOL_USE_ID]
    class: identity
    harm: read
    reason: >-
      Amp tells a permission helper which tool call it is to judge. An agent that the helper starts is no part of that
      call. The names are plain, so they go only beside Amp's thread.
    beside: [AMP_THREAD_ID]
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - name: AMP_THREAD_URL
    class: identity
    harm: reported
    reason: >-
      The address of the running thread, which older releases of Amp set. Tools that see it take Amp for their caller.
    link: https://github.com/sageox/ox/pull/62
