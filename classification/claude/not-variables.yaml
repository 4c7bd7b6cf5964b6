# Constants of the bundle that only look like variables.
format: 1
entries:
  - names: [ANTHROPIC_API_HOST, ANTHROPIC_ASSETS_HOST, CLAUDE_AI_HOST]
    class: not-a-variable
    reason: Exported host names, from which the desktop app's firewall advice is built.
  - names: [CLAUDE_AI_AUTHORIZE_URL, CLAUDE_AI_ORIGIN]
    class: not-a-variable
    reason: Fields of the built-in table of OAuth addresses.
  - names: [CLAUDE_AI_INFERENCE_SCOPE, CLAUDE_AI_OAUTH_SCOPES, CLAUDE_AI_PROFILE_SCOPE]
    class: not-a-variable
    reason: Exported names of OAuth scopes.
  - names: [CLAUDE_SDK_AGENT_IN_PROCESS_SERVER, CLAUDE_SDK_CAN_USE_TOOL_SHADOWED, CLAUDE_SDK_MCP_SERVERS_NOT_APPLIED]
    class: not-a-variable
    reason: Codes of the warnings that the bundled agent SDK emits.
  - names: [CLAUDE_IN_CHROME_DOMAIN_RULE_TOOL, CLAUDE_IN_CHROME_MCP_SERVER_NAME]
    class: not-a-variable
    reason: Exported names of the browser server, its tools and its messages.
  - names:
      - ANTHROPIC_TELEMETRY_GROUP
      - ANTHROPIC_TIER_NAMES
      - CLAUDE_CODE_SERVED_PATHS
      - CLAUDE_CODE_SERVED_SCHEMA_VERSION
    class: not-a-variable
    reason: Exports of the module that describes an organisation's configuration.
  - names: [CLAUDE_BASE, CLAUDE_MOD_MADE]
    class: not-a-variable
    reason: Names of files that Claude Code keeps in a worktree's git folder.
  - names:
      - CLAUDE_AGENT
      - CLAUDE_API_SKILL_DESCRIPTION
      - CLAUDE_CODE_SKILL_DESCRIPTION
      - CLAUDE_CODE_SKILL_NAME
      - CLAUDE_PROJECT_RUNTIME_GLOBS
    class: not-a-variable
    reason: Names under which modules export an agent, a text or a list of patterns to one another.
  - name: CLAUDE_NAMES
    class: not-a-variable
    reason: The exported list of the file names that hold a project's instructions.
  - names:
      - ERR_REDIS_INVALID_PASSWORD
      - ERR_S3_INVALID_SESSION_TOKEN
      - ERR_SECRETS_ACCESS_DENIED
      - ERR_SECRETS_AUTH_FAILED
      - ERR_SECRETS_INTERACTION_NOT_ALLOWED
      - ERR_SECRETS_INTERACTION_REQUIRED
      - ERR_SECRETS_NOT_FOUND
      - ERR_SECRETS_PLATFORM_ERROR
      - ERR_SECRETS_USER_CANCELED
      - ERR_ZIP_INVALID_PASSWORD
      - ERR_ZIP_MISSING_PASSWORD
    class: not-a-variable
    reason: Error codes of the Bun runtime's built-in clients.
  - names: [HPE_INVALID_HEADER_TOKEN, HTTP_PARSER_ERROR_INVALID_HEADER_TOKEN]
    class: not-a-variable
    reason: Error codes of the runtime's HTTP parser.
  - names: [APP_SERVICE_SECRET_HEADER_NAME, IDTOKEN_TOKEN, ML_AND_SF_SECRET_HEADER_NAME, NO_CACHED_ACCESS_TOKEN]
    class: not-a-variable
    reason: Members of enumerations in Microsoft's bundled sign-in library.
  - name: CCR_OAUTH_TOKEN_FILE
    class: not-a-variable
    reason: >-
      A label for the source of a sign-in, which stands among the names of the variables that are the other sources.
  - name: DATADOG_CLIENT_TOKEN
    class: not-a-variable
    reason: The name under which Claude Code's telemetry module exports its built-in token.
  - names: [ENV_CMDS_AUTH_TOKEN, ENV_SECRET]
    class: not-a-variable
    reason: Constants of the bundled AWS SDK, which hold the names of its credential variables.
  - name: STRICT_TOKEN
    class: not-a-variable
    reason: A character class of a bundled HTTP parser.
  - names:
      - APPIFACT_REPL_TOOL_NAME
      - CCR_ARTIFACTS_WITHHELD
      - CCR_ARTIFACTS_WITHHELD_ON_A_RUNNER
      - CCR_BYOC_BETA
      - SELF_HOSTED_RUNNER_TOOLS
    class: not-a-variable
    reason: "Exports of Claude Code's own modules, as 2.1.337's source shows: a tool's name, two messages, a header's value
      and a list of tools."
  - name: CCR_SESSION_SCOPED_ENV_VARS
    class: not-a-variable
    reason: In 2.1.200's source, the export that holds a list of variables to delete.
  - name: SELF_HOSTED_CREDENTIAL_KINDS
    class: not-a-variable
    reason: In 2.1.337's source, a bundled settings schema's list of the ways to sign in.
  - name: SHR_NONCE_VALIDITY
    class: not-a-variable
    reason: In 2.1.337's source, a number among the constants of Microsoft's bundled sign-in library.
  - name: HIDDEN_SECRET
    class: not-a-variable
    reason: By where it stands, a label among the messages about refused file reads. Only the name is known. A user's own
      variable of this name is judged as an unknown one.
