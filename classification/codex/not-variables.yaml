format: 1
entries:
  - name: CODEX_AUTH
    class: not-a-variable
    reason: The name under which Codex files its sign-in in the encrypted store.
  - name: CODEX_SNAPSHOT_SOURCE
    class: not-a-variable
    reason: Stands inside the text of the script that takes a shell snapshot; no read of it was found.
  - name: CODEX_NETWORK_POLICY_VIOLATION
    class: not-a-variable
    reason: A label among the network proxy's messages; no read of it was found.
  - names:
      - WITH_ACCESS_TOKEN
      - WITH_API_KEY
      - WS_SHARED_SECRET_FILE
    class: not-a-variable
    reason: Placeholders that the option parser derives from Codex's flags, for its help text.
  - name: TEAM_API_KEY
    class: not-a-variable
    reason: The example that Codex's provider form shows for the name of a key.
  - names:
      - __CODEX_SNAPSHOT_OVERRIDE
      - __CODEX_SNAPSHOT_PROXY_OVERRIDE
    class: not-a-variable
    reason: In Codex's source, the stems of numbered shell variables that hold values while a shell snapshot is restored.
      Neither stem is a name by itself.
