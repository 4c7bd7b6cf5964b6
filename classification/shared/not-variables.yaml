format: 1
entries:
  - names:
      - ERR_INVALID_HTTP_TOKEN
      - INVALID_HEADER_TOKEN
      - INVALID_TOKEN
      - UNEXPECTED_TOKEN
    class: not-a-variable
    reason: Error codes of parsers and protocols.
  - names:
      - EXTENDED_MASTER_SECRET
      - NEW_TOKEN
      - USERNAME_PASSWORD
    class: not-a-variable
    reason: Names from the TLS, QUIC and SOCKS protocols.
  - names:
      - CLIENT_EARLY_TRAFFIC_SECRET
      - CLIENT_HANDSHAKE_TRAFFIC_SECRET
      - CLIENT_TRAFFIC_SECRET_0
      - SERVER_HANDSHAKE_TRAFFIC_SECRET
      - SERVER_TRAFFIC_SECRET_0
    class: not-a-variable
    reason: Labels of the lines in a TLS key log.
  - name: GLOBAL_LOGS_API_KEY
    class: not-a-variable
    reason: The symbol under which OpenTelemetry registers its logs API.
  - name: DEFAULT_PROJECT_ID_TOKEN
    class: not-a-variable
    reason: A placeholder in the URLs of Google's client library.
  - name: CF_TEMP_TOKEN
    class: not-a-variable
    reason: A dummy key that Cloudflare's gateway client puts in and takes out again.
  - names:
      - JSON_WEB_TOKEN
      - NPM_SECRET
    class: not-a-variable
    reason: Names of the patterns with which npm redacts its logs.
  - names:
      - CREDENTIALS_ENV_VARS_STS_WEB_ID_TOKEN
      - CREDENTIALS_PROFILE_STS_WEB_ID_TOKEN
    class: not-a-variable
    reason: Labels with which the AWS SDK reports where it found credentials.
  - names:
      - CHOICE_TOKEN
      - STYLE_TOKEN
    class: not-a-variable
    reason: Codes of the HTTP and text parsers inside Bun.
  - names:
      - APPCENTER
      - APPCIRCLE
      - AWS_AMPLIFY
      - AZURE_PIPELINES
      - AZURE_STATIC
      - BAMBOO
      - BITBUCKET
      - BITRISE
      - BUDDY
      - CIRCLE
      - CIRRUS
      - CLOUDFLARE_PAGES
      - CLOUDFLARE_WORKERS
      - CODEBUILD
      - CODEFRESH
      - CODESANDBOX
      - CODESPHERE
      - EDGEONE_PAGES
      - GITLAB
      - GOCD
      - GOOGLE_CLOUDRUN
      - GOOGLE_CLOUDRUN_JOB
      - HUDSON
      - JENKINS
      - RAILWAY
      - SAIL
      - SOLANO
      - TEAMCITY
    class: not-a-variable
    reason: Labels of hosts in a table for detecting CI, each beside the variable that is really read.
  - names: [EXPORTER_SECRET]
    class: not-a-variable
    reason: The label of TLS's exporter in a key log.
