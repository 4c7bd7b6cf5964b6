format: 2
entries:
  - name: CRUSH_DISABLE_DEFAULT_PROVIDERS
    class: restriction
    harm: read
    reason: >-
      Holds Crush to the providers that its settings spell out. Without it, Crush offers every provider whose key it
      finds.
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/config/load.go
