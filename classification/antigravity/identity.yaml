format: 2
entries:
  - name: ANTIGRAVITY_AGENT
    class: identity
    harm: reported
    reason: >-
      Antigravity's agent sets it for its commands. Tools that see it take Antigravity for their caller, also under
      another agent.
    link: https://github.com/firebase/firebase-tools/pull/10457
  - names: [ANTIGRAVITY_CONVERSATION_ID, ANTIGRAVITY_TRAJECTORY_ID]
    class: identity
    harm: reported
    reason: >-
      The ids of the conversation that runs a command. Tools adopt them as their session's, and would take two agents
      for one.
    link: https://github.com/mostlydev/talking-stick/blob/0c2f3ca00c50ac8c4bad3b55e1bd8c8dea87084f/src/identity.ts
  - name: ANTIGRAVITY_SOURCE_METADATA
    class: identity
    harm: reported
    reason: >-
      Names the conversation and the step that issued a command. Under another agent it credits that step with commands
      that it never issued.
    link: https://github.com/khughitt/relay/blob/0b964b39ad2e4a70d3369627354fe3765296b07c/src/adapters/agy-model.js
  - name: ANTIGRAVITY_PROJECT_ID
    class: identity
    harm: reported
    reason: >-
      Antigravity gives its commands their project's id, and detectors go by it. Launchers set the same name to choose a
      project, so it goes only beside a marker.
    beside: [ANTIGRAVITY_AGENT, ANTIGRAVITY_CONVERSATION_ID]
    link: https://github.com/ascorbic/am-i-vibing/blob/39a2d1383d337a0d79c75bb002c5ac559146e88d/packages/am-i-vibing/src/providers.ts
