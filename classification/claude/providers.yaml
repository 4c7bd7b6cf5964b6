# Where model requests go, and to which model. Losing one of these moves a session to another provider or bill.
format: 2
entries:
  - names:
      - CLAUDE_CODE_USE_ANTHROPIC_AWS
      - CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD
      - CLAUDE_CODE_USE_BEDROCK
      - CLAUDE_CODE_USE_FOUNDRY
      - CLAUDE_CODE_USE_MANTLE
      - CLAUDE_CODE_USE_VERTEX
    class: config
    reason: >-
      Choose the provider. Claude Code's setup wizards write them and its daemon takes them from each dispatcher, but
      they are the user's choice, and without them requests go to Anthropic's own API.
    link: https://github.com/cluesmith/codev/pull/1626
  - name: CLAUDE_CODE_USE_GATEWAY
    class: config
    reason: >-
      Makes the base URL and the bearer token a sign-in to an organisation's gateway. Users and the desktop app set it,
      and without it they count as a plain proxy's.
    despiteRestriction: >-
      It keeps a project from redirecting the gateway's token. It goes only with a host's flag, together with that token
      and the gateway's address.
  - names:
      - CLAUDE_CODE_SKIP_ANTHROPIC_AWS_AUTH
      - CLAUDE_CODE_SKIP_ANTHROPIC_GOOGLE_CLOUD_AUTH
      - CLAUDE_CODE_SKIP_BEDROCK_AUTH
      - CLAUDE_CODE_SKIP_FOUNDRY_AUTH
      - CLAUDE_CODE_SKIP_MANTLE_AUTH
      - CLAUDE_CODE_SKIP_VERTEX_AUTH
    class: config
    reason: >-
      Say that a gateway signs in to the provider for us. With the provider's switch but without these, Claude Code
      looks for cloud credentials that it doesn't have, and hangs or gets a 401.
    link: https://github.com/thedotmack/claude-mem/issues/3053
  - name: ANTHROPIC_BASE_URL
    class: config
    reason: >-
      The user's gateway or proxy, without which traffic bypasses it. The desktop app sets it too, to a gateway of its
      own or to Anthropic's default, and only that app's flag tells its gateway from a user's.
    link: https://github.com/nexu-io/open-design/pull/514
    defaults:
      - https://api.anthropic.com
      - https://api.anthropic.com/
      - https://api.anthropic.com:443
      - https://api.anthropic.com:443/
  - names:
      - ANTHROPIC_AWS_BASE_URL
      - ANTHROPIC_BEDROCK_BASE_URL
      - ANTHROPIC_BEDROCK_MANTLE_BASE_URL
      - ANTHROPIC_FOUNDRY_BASE_URL
      - ANTHROPIC_GOOGLE_CLOUD_BASE_URL
      - ANTHROPIC_VERTEX_BASE_URL
    class: config
    reason: >-
      A gateway in front of one cloud provider. Claude Code's daemon clears them only to take each job's own; without
      them traffic bypasses the gateway.
  - name: _CLAUDE_CODE_ASSUME_FIRST_PARTY_BASE_URL
    class: config
    reason: >-
      Says that the custom base URL leads to Anthropic's own API, with all its features. It travels with that URL.
  - names:
      - ANTHROPIC_AWS_WORKSPACE_ID
      - ANTHROPIC_FOUNDRY_RESOURCE
      - ANTHROPIC_GOOGLE_CLOUD_LOCATION
      - ANTHROPIC_GOOGLE_CLOUD_PROJECT
      - ANTHROPIC_GOOGLE_CLOUD_WORKSPACE_ID
      - ANTHROPIC_VERTEX_PROJECT_ID
    class: config
    reason: >-
      The project, resource or workspace that serves and bills the requests. They are ids of an account, not of a
      session, and the provider's switch is useless without them.
  - names: [ANTHROPIC_BEDROCK_REGION_PREFIX, ANTHROPIC_BEDROCK_SERVICE_TIER, ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION]
    class: config
    reason: Choose Bedrock's regions and tier. Claude Code sets them aside only where a host manages the provider.
  - names:
      - VERTEX_REGION_CLAUDE_3_5_HAIKU
      - VERTEX_REGION_CLAUDE_3_5_SONNET
      - VERTEX_REGION_CLAUDE_3_7_SONNET
      - VERTEX_REGION_CLAUDE_4_0_OPUS
      - VERTEX_REGION_CLAUDE_4_0_SONNET
      - VERTEX_REGION_CLAUDE_4_1_OPUS
      - VERTEX_REGION_CLAUDE_4_5_OPUS
      - VERTEX_REGION_CLAUDE_4_5_SONNET
      - VERTEX_REGION_CLAUDE_4_6_OPUS
      - VERTEX_REGION_CLAUDE_4_6_SONNET
      - VERTEX_REGION_CLAUDE_4_7_OPUS
      - VERTEX_REGION_CLAUDE_4_8_OPUS
      - VERTEX_REGION_CLAUDE_5_5_OPUS
      - VERTEX_REGION_CLAUDE_5_5_SONNET
      - VERTEX_REGION_CLAUDE_5_OPUS
      - VERTEX_REGION_CLAUDE_5_SONNET
      - VERTEX_REGION_CLAUDE_FABLE_5
      - VERTEX_REGION_CLAUDE_FABLE_5_1
      - VERTEX_REGION_CLAUDE_FABLE_5_2
      - VERTEX_REGION_CLAUDE_HAIKU_4_5
      - VERTEX_REGION_CLAUDE_HAIKU_5_5
    class: config
    reason: >-
      The Vertex region for one model each. Without its own, a model is asked for in a region that may not offer it.
  - names: [ANTHROPIC_CONFIG_DIR, ANTHROPIC_PROFILE]
    class: config
    reason: >-
      Choose a profile of Anthropic's own CLI and SDKs, and the folder that holds it. Claude Code is only one of their
      readers, so they are not its login, and they hold no secret.
  - names:
      - ANTHROPIC_FEDERATION_RULE_ID
      - ANTHROPIC_ORGANIZATION_ID
      - ANTHROPIC_SCOPE
      - ANTHROPIC_SERVICE_ACCOUNT_ID
      - ANTHROPIC_WORKSPACE_ID
    class: config
    reason: >-
      Say which rule, account and scope an identity token is exchanged under. They are no use without that token, and
      federation fails without them.
  - names: [ANTHROPIC_DEFAULT_MODEL, ANTHROPIC_MODEL, ANTHROPIC_SMALL_FAST_MODEL]
    class: config
    reason: >-
      The user's choice of model. Claude Code clears it for jobs and runner sessions only because these are given a
      model of their own.
  - names:
      - ANTHROPIC_DEFAULT_FABLE_MODEL
      - ANTHROPIC_DEFAULT_FABLE_MODEL_DESCRIPTION
      - ANTHROPIC_DEFAULT_FABLE_MODEL_NAME
      - ANTHROPIC_DEFAULT_FABLE_MODEL_SUPPORTED_CAPABILITIES
      - ANTHROPIC_DEFAULT_HAIKU_MODEL
      - ANTHROPIC_DEFAULT_HAIKU_MODEL_DESCRIPTION
      - ANTHROPIC_DEFAULT_HAIKU_MODEL_NAME
      - ANTHROPIC_DEFAULT_HAIKU_MODEL_SUPPORTED_CAPABILITIES
      - ANTHROPIC_DEFAULT_OPUS_MODEL
      - ANTHROPIC_DEFAULT_OPUS_MODEL_DESCRIPTION
      - ANTHROPIC_DEFAULT_OPUS_MODEL_NAME
      - ANTHROPIC_DEFAULT_OPUS_MODEL_SUPPORTED_CAPABILITIES
      - ANTHROPIC_DEFAULT_SONNET_MODEL
      - ANTHROPIC_DEFAULT_SONNET_MODEL_DESCRIPTION
      - ANTHROPIC_DEFAULT_SONNET_MODEL_NAME
      - ANTHROPIC_DEFAULT_SONNET_MODEL_SUPPORTED_CAPABILITIES
    class: config
    reason: >-
      Pin and describe the model behind each alias. Claude Code also writes them when it falls back to a model that the
      account has, which suits a child on that account too.
  - names:
      - ANTHROPIC_CUSTOM_MODEL_OPTION
      - ANTHROPIC_CUSTOM_MODEL_OPTION_DESCRIPTION
      - ANTHROPIC_CUSTOM_MODEL_OPTION_NAME
      - ANTHROPIC_CUSTOM_MODEL_OPTION_SUPPORTED_CAPABILITIES
    class: config
    reason: >-
      Add a model of the user's own to the picker. They are reset between jobs with the other model settings, and name
      no session.
  - names:
      - CLAUDE_CODE_SUBAGENT_EFFORT
      - CLAUDE_CODE_SUBAGENT_MODEL
      - CLAUDE_CODE_SUBAGENT_MODEL_FORCE
      - CLAUDE_CODE_SUBAGENT_NO_SMALL_MODELS
      - CLAUDE_CODE_WORKFLOW_SUBAGENT_MODEL
    class: config
    reason: >-
      Choose the model and effort of subagents. Claude Code forwards them to teammates, and may set them from a
      configuration document.
  - names: [CLAUDE_CODE_AUTO_MODE_MODEL, CLAUDE_CODE_BG_CLASSIFIER_MODEL, CLAUDE_CONTEXT_COLLAPSE_MODEL]
    class: config
    reason: >-
      Choose the models for side work, such as judging a tool call. They are set aside only where a host picks all
      models.
  - names: [CLAUDE_CODE_AUTO_MODE_SERVER, CLAUDE_CODE_AUTO_MODE_TIER, CLAUDE_CODE_ENABLE_AUTO_MODE]
    class: config
    reason: Say whether auto mode is offered and who checks its actions. Jobs and teammates are given the same values.
  - name: CLAUDE_CODE_EFFORT_LEVEL
    class: config
    reason: The user's effort level. It is cleared only for evaluation runs, which must be comparable.
  - names:
      - CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS
      - CLAUDE_CODE_DISABLE_STRUCTURED_OUTPUTS
      - CLAUDE_CODE_ENDPOINT_SERVES_WEB_SEARCH
      - CLAUDE_CODE_EXTRA_BODY
      - CLAUDE_CODE_MODEL_CATALOG
    class: config
    reason: >-
      Fit requests to what a gateway accepts. Claude Code moves them along with the route, as a gateway may reject
      requests that lack them.
  - name: CLAUDE_CODE_STOP_ON_UNUSABLE_PROFILE
    class: config
    reason: >-
      Makes Claude Code stop, and not fall back on another sign-in, when its profile can't be used. It travels with the
      profile.
  - names: [CLAUDE_CODE_ATTRIBUTION_PROJECT, CLAUDE_CODE_SPEND_PROJECT, CLAUDE_CODE_SPEND_TAGS]
    class: config
    reason: >-
      Say which project and tags usage is charged to. Claude Code forwards them to jobs and teammates, whose work
      belongs to the same project.
  - name: CLAUDE_PROJECT_UUID
    class: config
    reason: >-
      Attaches a session to a claude.ai project, whose context it loads and to which usage is charged. A launcher sets
      it on purpose, and a cloud session forwards it to jobs and teammates. An heir joins the same project.
  - name: CLAUDE_CODE_SPEND_TAGS_ORGANIZATION
    class: config
    reason: >-
      In runs of 2.1.358 a lead hands it to its teammate as it does the spend tags, empty where it has none. It seems to
      say whose tags they are; no source confirms that, and it names no session.
  - names: [CLAUDE_CODE_PROGRAM_USE_CASE_ID, CLAUDE_CODE_PROGRAM_USE_CASE_STAMPED]
    class: config
    reason: >-
      The approved use case under which requests are made. Claude Code keeps the id from its children, but whether a
      user or only a host sets it is not known.
  - names:
      - CLAUDE_BRIDGE_BASE_URL
      - CLAUDE_BRIDGE_SESSION_INGRESS_URL
      - CLAUDE_CODE_API_BASE_URL
      - CLAUDE_CODE_CUSTOM_OAUTH_URL
      - CLAUDE_CODE_GB_BASE_URL
      - CLAUDE_REMOTE_TOOLS_BRIDGE_URL
    class: config
    reason: >-
      Addresses of Anthropic's services for a deployment of its own. They are the same for every session of that
      deployment.
  - names:
      - CLAUDE_CODE_ARTIFACTS_API_BASE_URL
      - CLAUDE_CODE_ARTIFACT_ASSET_BASE_URL
      - CLAUDE_CODE_ARTIFACT_LIVE_BASE_URL
      - CLAUDE_CODE_ARTIFACT_SYNC_BASE_URL
      - CLAUDE_CODE_ARTIFACT_VIEWER_BASE_URL
      - CLAUDE_CODE_MEMORY_API_BASE_URL
    class: config
    reason: >-
      Addresses of the artifact and memory services. Claude Code resets them between jobs with the other endpoints, and
      their tokens are classified apart.
  - name: CLAUDE_CODE_CLIENT_CERT
    class: config
    reason: >-
      The path of the public certificate for mutual TLS. Claude Code scrubs it with the key, but it is no secret, and
      the connection needs it.
  - name: CLAUDE_CODE_ENABLE_PROXY_AUTH_HELPER
    class: config
    reason: >-
      Lets a helper answer the proxy's challenges. Claude Code turns it off only behind a relay of its own, which then
      does that.
  - name: CLAUDE_CODE_OAUTH_401_WAIT_MS
    class: config
    reason: >-
      How long to wait for a fresh token after a refusal. Claude Code zeroes it behind a runner's socket, where none
      will come.
