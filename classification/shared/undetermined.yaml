format: 3
undetermined:
  - name: AUGMENT_AGENT
    known: [read]
    reason: A bundled library takes it for the marker of Augment's agent. No build that sets it was read.
