format: 5
profile:
  title: Acme Agent
  launch:
    commands: [acme]
    packages: ["@acme/agent"]
    folders: [share/acme]
    otherPrograms: [rg]
  reads: [ANTHROPIC_API_KEY]
