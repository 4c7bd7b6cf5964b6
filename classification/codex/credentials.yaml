format: 1
entries:
  - name: CODEX_HOME
    class: login
    reason: The folder that holds Codex's sign-in and its configuration. Without it Codex is signed out or uses another
      account; no other agent needs to find it.
  - name: CODEX_API_KEY
    class: login
    reason: An API key that only Codex reads, and that outranks its ChatGPT sign-in.
  - name: CODEX_ACCESS_TOKEN
    class: login
    reason: Signs Codex in without a browser. Another agent would only expose it to its tools and logs.
  - names:
      - OPENAI_FEDERATION_RULE_ID
      - OPENAI_IDENTITY_TOKEN_FILE
      - OPENAI_IDENTITY_TOKEN_SOURCE
      - OPENAI_SPIFFE_AUDIENCE
      - OPENAI_SPIFFE_ID
      - OPENAI_WORKLOAD_IDENTITY_CONTEXT
    class: login
    reason: The parts of Codex's sign-in by workload identity. Codex needs them together, and keeps them from its own tools.
  - name: CODEX_CONNECTORS_TOKEN
    class: login
    reason: Codex's own credential for its connectors, which fail to authenticate without it.
  - name: CODEX_EXEC_SERVER_NOISE_AUTH_TOKEN
    class: login
    reason: Lets Codex into the registry of its remote execution servers. Codex itself never hands it to a command.
  - name: CODEX_GUARDIAN_DECISIONS_API_KEY
    class: login
    reason: The key with which Codex asks its guardian service for approvals; it is withheld from whatever the model can run.
  - name: NODE_REPL_AUTH_TOKEN
    class: secret
    reason: A token for a Node REPL server, which Codex strips from its commands. No read of it by Codex was found.
  - names:
      - OSC7577_TOKEN
      - PROGRAM_RESUME_TOKEN
    class: secret
    reason: >-
      A terminal that can resume programs gives one to the program that it starts, and Codex and Pi read it. They pass unless
      strict is on.
