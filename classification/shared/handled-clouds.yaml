format: 1
entries:
  - names:
      - AWS_CONFIG_FILE
      - AWS_DEFAULT_REGION
      - AWS_EC2_METADATA_SERVICE_ENDPOINT
      - AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE
      - AWS_PROFILE
      - AWS_REGION
      - AWS_ROLE_ARN
    class: config
    reason: Choose an AWS profile, region or source of credentials, and hold none. Claude Code sets or clears them when a
      host manages the provider; Bedrock fails without the user's.
  - names:
      - BOTO_CONFIG
      - BOTO_PATH
      - CLOUDSDK_CONFIG
      - CLOUDSDK_ROOT_DIR
      - CLOUD_ML_REGION
      - GCE_METADATA_HOST
      - GCE_METADATA_IP
      - GCE_METADATA_ROOT
      - GCLOUD_PROJECT
      - GOOGLE_CLOUD_QUOTA_PROJECT
      - METADATA_SERVER_DETECTION
    class: config
    reason: Choose a Google Cloud project, region or source of credentials. Claude Code clears them when a host manages the
      provider; Vertex AI depends on the user's.
  - name: AZURE_CONFIG_DIR
    class: config
    reason: >-
      The folder in which Azure's tools keep their settings and sign-in. Without it they use the default one.
  - names:
      - CI_DEPLOY_USER
      - CI_REGISTRY_USER
      - CONAN_LOGIN_USERNAME
      - FLIT_USERNAME
      - HATCH_INDEX_USER
      - JF_USER
      - MATURIN_USERNAME
      - TWINE_USERNAME
      - UV_PUBLISH_USERNAME
    class: config
    reason: The user names that go with registries' passwords. Claude Code's scrub takes both; a name alone opens nothing.
  - names:
      - GOAUTH
      - PIP_INDEX_URL
      - UV_DEFAULT_INDEX
    class: config
    reason: Where packages come from. A URL may embed a password, but a build that loses it falls back to the public index,
      which is worse.
  - names:
      - ANSIBLE_CONFIG
      - ANSIBLE_VAULT_IDENTITY_LIST
      - BUNDLE_APP_CONFIG
      - BUNDLE_CONFIG
      - BUNDLE_USER_CONFIG
      - BUNDLE_USER_HOME
      - BUN_CONFIG_FILE
      - CARGO_HOME
      - COMPOSER_HOME
      - CONDARC
      - CONSUL_CLIENT_CERT
      - COURSIER_CONFIG_DIR
      - CURL_HOME
      - DOCKER_CERT_PATH
      - DOCKER_CONFIG
      - GEM_HOME
      - GEM_PATH
      - GNUPGHOME
      - GOENV
      - GRADLE_USER_HOME
      - HELM_CONFIG_HOME
      - HELM_REGISTRY_CONFIG
      - HELM_REPOSITORY_CONFIG
      - HEX_HOME
      - HF_HOME
      - HF_STORED_TOKENS_PATH
      - HF_TOKEN_PATH
      - KRB5_CONFIG
      - KUBECONFIG
      - LEIN_HOME
      - M2_HOME
      - MAVEN_HOME
      - NETRC
      - NOMAD_CLIENT_CERT
      - NPM_CONFIG_GIT
      - NPM_CONFIG_GLOBALCONFIG
      - NPM_CONFIG_PREFIX
      - NPM_CONFIG_SHELL
      - NPM_CONFIG_USERCONFIG
      - PGSERVICEFILE
      - PGSSLCERT
      - PGSSLKEY
      - PGSYSCONFDIR
      - PIP_CLIENT_CERT
      - PIP_CONFIG_FILE
      - POETRY_CONFIG_DIR
      - RCLONE_CONFIG
      - REGISTRY_AUTH_FILE
      - S3CMD_CONFIG
      - SSL_CLIENT_CERT
      - SYSTEM_WGETRC
      - TF_CLI_CONFIG_FILE
      - UV_CONFIG_FILE
      - VAULT_CLIENT_CERT
      - WGETRC
    class: config
    reason: Paths of files in which a tool keeps its settings or credentials, which Claude Code's scrub hides from commands.
      Dropping a path hides no file, and sends the tool to its default one.
  - names:
      - CLOUDFLARE_ACCOUNT_ID
      - CLOUDFLARE_GATEWAY_ID
      - GOOGLE_CLOUD_LOCATION
      - LLAMA_BASE_URL
    class: config
    reason: The user's route to a provider. Pi stores them beside a sign-in, in a block called env, and sets them for no child.
  - name: GOOGLE_GENAI_USE_VERTEXAI
    class: config
    reason: Chooses Vertex AI in Google's SDK. Users set it, and Qwen Code does when its user signs in that way.
