format: 2
entries:
  - name: GOOSE_MODE
    class: restriction
    harm: reported
    reason: Can make Goose ask before it uses a tool. Without it, Goose by default runs every tool unasked.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: GOOSE_ALLOWLIST
    class: restriction
    harm: reported
    reason: The address of the list of extensions that Goose may load. Without it, any may be loaded.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - names:
      - SECURITY_PROMPT_CLASSIFIER_ENABLED
      - SECURITY_PROMPT_CLASSIFIER_ENDPOINT
      - SECURITY_PROMPT_ENABLED
      - SECURITY_PROMPT_THRESHOLD
    class: restriction
    harm: reported
    reason: They turn on and tune Goose's screening of commands for prompt injection, which is off by default.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
