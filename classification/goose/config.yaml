format: 1
entries:
  - names: [GOOSE_MODEL, GOOSE_PROVIDER, GOOSE_PROVIDER__HOST, GOOSE_PROVIDER__TYPE]
    class: config
    reason: >-
      The user's choice of provider and model. Some detectors take GOOSE_PROVIDER for a marker, but Goose may have no
      model without it.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: GOOSE_DISABLE_KEYRING
    class: config
    reason: Makes Goose keep its secrets in a file. It holds none itself.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - names: [GOOSE_TLS_CERT_PATH, GOOSE_TLS_KEY_PATH]
    class: config
    reason: The files with which Goose's server offers TLS. They work only as a pair.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: GOOSE_DISABLE_SESSION_NAMING
    class: config
    reason: Stops Goose from asking a model for each session's title. It names no session.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
