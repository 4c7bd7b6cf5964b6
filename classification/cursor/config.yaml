format: 1
entries:
  - name: CURSOR_TRACE_ID
    class: config
    reason: Every terminal of the Cursor editor has it, with or without an agent, and harnesses read it only to name the
      editor. No harm from inheriting it is known.
    link: https://github.com/ascorbic/am-i-vibing/blob/39a2d1383d337a0d79c75bb002c5ac559146e88d/packages/am-i-vibing/src/providers.ts
  - name: AGENT_CLI_CREDENTIAL_STORE
    class: config
    reason: >-
      Chooses whether Cursor's command line keeps its sign-in in a file or in the keychain. It holds no credential.
    link: https://github.com/pingdotgg/t3code/pull/12457
  - name: CURSOR_DATA_DIR
    class: config
    reason: >-
      Moves the folder in which Cursor keeps its data about each project. It is the user's choice, and names no session.
    link: https://www.npmjs.com/package/@cursor/sdk/v/1.5.3
