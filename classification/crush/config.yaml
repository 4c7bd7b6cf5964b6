format: 1
entries:
  - names: [VERTEXAI_LOCATION, VERTEXAI_PROJECT]
    class: config
    reason: Together they turn on Vertex AI in Crush, which then signs in with Google's default credentials.
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/README.md
  - name: CRUSH_VERSION
    class: config
    reason: >-
      Crush sets it only while it runs its own settings script. Anywhere else it is a user's, such as the release that
      an installer pins.
    link: https://github.com/charmbracelet/crush/blob/37f36e93824e5c4f892e4a817f7f628e2682fe14/internal/shellconfig/load.go
