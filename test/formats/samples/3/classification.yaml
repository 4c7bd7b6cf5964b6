format: 3
overlay: true
confirmed: [CLAUDE_CODE_SESSION_VOLE]
undetermined:
  - name: CLAUDE_QUIET
    known: []
  - names: [CLAUDE_OTTER, CLAUDE_HERON]
    known: [read, withheld, identity]
    reason: Withheld, but to what end is not known.
    link: https://example.com/report
protected:
  - { names: [CLAUDE_CODE_USE_BEDROCK], agents: [], reason: We never use it. }
package:
  name: "@acme/rules"
