format: 3
undetermined:
  - name: CODEX_MCP_PARENT_BINDING
    known: [read]
    reason: By their names they bind an MCP process to its parent. What sets them is not known, nor whether the binding
      limits that process, and a trace shows no effect, so they pass.
  - name: CODEX_MCP_PARENT_BINDING_ID
    known: []
    reason: By their names they bind an MCP process to its parent. What sets them is not known, nor whether the binding
      limits that process, and a trace shows no effect, so they pass.
