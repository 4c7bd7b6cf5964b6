format: 1
accepted:
  - {name: CLAUDE_EFFORT, evidence: [read]}
