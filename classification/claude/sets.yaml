# Names that go together with another. Without that lead they are the user's own, and pass.
format: 2
sets:
  - lead: CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST
    names:
      - ANTHROPIC_API_KEY
      - ANTHROPIC_AUTH_TOKEN
      - ANTHROPIC_AWS_API_KEY
      - ANTHROPIC_AWS_BASE_URL
      - ANTHROPIC_AWS_WORKSPACE_ID
      - ANTHROPIC_BASE_URL
      - ANTHROPIC_BEDROCK_BASE_URL
      - ANTHROPIC_BEDROCK_MANTLE_BASE_URL
      - ANTHROPIC_CUSTOM_HEADERS
      - ANTHROPIC_FOUNDRY_API_KEY
      - ANTHROPIC_FOUNDRY_AUTH_TOKEN
      - ANTHROPIC_FOUNDRY_BASE_URL
      - ANTHROPIC_FOUNDRY_RESOURCE
      - ANTHROPIC_GOOGLE_CLOUD_BASE_URL
      - ANTHROPIC_GOOGLE_CLOUD_LOCATION
      - ANTHROPIC_GOOGLE_CLOUD_PROJECT
      - ANTHROPIC_GOOGLE_CLOUD_WORKSPACE_ID
      - ANTHROPIC_VERTEX_BASE_URL
      - ANTHROPIC_VERTEX_PROJECT_ID
      - AWS_BEARER_TOKEN_BEDROCK
      - CLAUDE_CODE_ARTIFACTS_API_BASE_URL
      - CLAUDE_CODE_ARTIFACTS_API_TOKEN
      - CLAUDE_CODE_ARTIFACT_ASSET_BASE_URL
      - CLAUDE_CODE_ARTIFACT_LIVE_BASE_URL
      - CLAUDE_CODE_ARTIFACT_SYNC_BASE_URL
      - CLAUDE_CODE_ARTIFACT_VIEWER_BASE_URL
      - CLAUDE_CODE_MEMORY_API_BASE_URL
      - CLAUDE_CODE_MEMORY_API_TOKEN
      - CLAUDE_CODE_OAUTH_TOKEN
      - CLAUDE_CODE_SKIP_ANTHROPIC_AWS_AUTH
      - CLAUDE_CODE_SKIP_ANTHROPIC_GOOGLE_CLOUD_AUTH
      - CLAUDE_CODE_SKIP_BEDROCK_AUTH
      - CLAUDE_CODE_SKIP_FOUNDRY_AUTH
      - CLAUDE_CODE_SKIP_MANTLE_AUTH
      - CLAUDE_CODE_SKIP_VERTEX_AUTH
      - CLAUDE_CODE_USE_ANTHROPIC_AWS
      - CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD
      - CLAUDE_CODE_USE_BEDROCK
      - CLAUDE_CODE_USE_FOUNDRY
      - CLAUDE_CODE_USE_GATEWAY
      - CLAUDE_CODE_USE_MANTLE
      - CLAUDE_CODE_USE_VERTEX
      - CLOUD_ML_REGION
      - _CLAUDE_CODE_ASSUME_FIRST_PARTY_BASE_URL
    unless:
      - ANTHROPIC_UNIX_SOCKET
      - CLAUDE_CODE_REMOTE
      - CLAUDE_CODE_REMOTE_ENVIRONMENT_TYPE
      - CLAUDE_CODE_RUNNER_MODEL_SOCKET
    harm: run
    reason: >-
      Beside this flag the route, the provider's switches and the keys are the host's, and Claude Code's own daemon
      removes them together. A child that kept the route alone would send the user's own sign-in to a dead or foreign
      gateway.
    link: https://github.com/getpaseo/paseo/pull/3649
  - lead: CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST
    names:
      - AWS_ACCESS_KEY_ID
      - AWS_CONFIG_FILE
      - AWS_PROFILE
      - AWS_SECRET_ACCESS_KEY
      - AWS_SESSION_TOKEN
      - AWS_SHARED_CREDENTIALS_FILE
    beside: [CLAUDE_CODE_USE_ANTHROPIC_AWS, CLAUDE_CODE_USE_BEDROCK, CLAUDE_CODE_USE_MANTLE]
    unless:
      - ANTHROPIC_UNIX_SOCKET
      - CLAUDE_CODE_REMOTE
      - CLAUDE_CODE_REMOTE_ENVIRONMENT_TYPE
      - CLAUDE_CODE_RUNNER_MODEL_SOCKET
    harm: read
    reason: >-
      A host that serves its session from AWS supplies that cloud's credentials too. Left behind, they would sign the
      child's tools in to the host's account.
  - lead: CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST
    names: [GOOGLE_APPLICATION_CREDENTIALS, GOOGLE_CLOUD_PROJECT]
    beside: [CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD, CLAUDE_CODE_USE_VERTEX]
    unless:
      - ANTHROPIC_UNIX_SOCKET
      - CLAUDE_CODE_REMOTE
      - CLAUDE_CODE_REMOTE_ENVIRONMENT_TYPE
      - CLAUDE_CODE_RUNNER_MODEL_SOCKET
    harm: read
    reason: >-
      A host that serves its session from Google Cloud supplies the key file and the project too. Left behind, they
      would sign the child's tools in to the host's project.
  - lead: CLAUDE_CODE_SAFE_MODE
    names: [CLAUDE_CODE_DISABLE_CLAUDE_MDS]
    harm: run
    reason: >-
      Safe mode sets it. A daemon that kept it would start every later session without its instruction files.
