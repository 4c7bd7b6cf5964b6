format: 1
entries:
  - names:
      - GH_ENTERPRISE_TOKEN
      - GH_TOKEN
      - GITHUB_ENTERPRISE_TOKEN
      - GITHUB_TOKEN
    class: secret
    reason: Tokens for GitHub. Agents need them to push and open pull requests, so only strict takes them.
  - name: GITLAB_TOKEN
    class: secret
    reason: Opens a GitLab account. OpenCode also uses it for GitLab's models, and loses those under strict.
  - name: ACTIONS_ID_TOKEN_REQUEST_TOKEN
    class: secret
    reason: Lets a GitHub Actions job mint identity tokens, and so take on its cloud roles.
  - name: SIGSTORE_ID_TOKEN
    class: secret
    reason: An identity token with which packages can be signed in a CI job's name.
  - name: GIT_ASKPASS
    class: secret
    reason: A program that hands git the user's passwords, as an editor's helper does. Gemini CLI blanks it in its tool shell.
    residue: true
  - name: OPENAI_ADMIN_KEY
    class: secret
    reason: Administers an OpenAI organization, and is not used to call a model.
  - name: OPENAI_WEBHOOK_SECRET
    class: secret
    reason: Verifies OpenAI's webhooks; only the bundled SDK reads it.
  - name: DOTENV_KEY
    class: secret
    reason: Decrypts a project's vault of environment files.
  - names:
      - CLIENT_SECRET
      - OAUTH_CLIENT_SECRET
    class: secret
    reason: Generic names for an OAuth client's secret. Whether a harness reads them is not proven.
  - name: OTEL_EXPORTER_OTLP_HEADERS
    class: config
    reason: May carry a collector's token, but an agent that loses it silently stops the telemetry that its operator requires.
  - name: ACTIONS_RUNTIME_TOKEN
    class: secret
    reason: Lets a GitHub Actions job write artifacts and caches that later jobs trust.
  - name: ALL_INPUTS
    class: secret
    reason: Every input of Claude Code's GitHub action as one JSON value, its keys among them.
  - names:
      - DEFAULT_WORKFLOW_TOKEN
      - OVERRIDE_GITHUB_TOKEN
    class: secret
    reason: Copies of a workflow's GitHub token that Claude Code's action passes around.
  - names:
      - AZURE_DEVOPS_EXT_PAT
      - BITBUCKET_TOKEN
      - GITEA_TOKEN
      - GITLAB_ACCESS_TOKEN
      - GLAB_TOKEN
    class: secret
    reason: What the command lines of other code hosts sign in with.
  - names:
      - ACCESS_TOKEN
      - ID_TOKEN
      - OAUTH_TOKEN
      - REFRESH_TOKEN
      - SESSION_TOKEN
    class: secret
    reason: Mostly constants of OAuth libraries in these builds, but where a user has such a variable it holds a token.
  - names:
      - DISCORD_WEBHOOK
      - DISCORD_WEBHOOK_URL
      - MS_TEAMS_WEBHOOK_URI
      - SLACK_WEBHOOK
      - SLACK_WEBHOOK_URL
      - TEAMS_WEBHOOK_URL
    class: secret
    reason: A chat webhook's URL is all that it takes to post there.
  - names:
      - CONSUL_HTTP_AUTH
      - CONSUL_HTTP_TOKEN
      - NOMAD_HTTP_AUTH
      - NOMAD_TOKEN
    class: secret
    reason: Access to a Consul or Nomad cluster.
  - names:
      - VAULT_AUTH_TOKEN
      - VAULT_ROLE_ID
      - VAULT_SECRET_ID
      - VAULT_TOKEN
    class: secret
    reason: Ways into a Vault, and so to every secret that it holds.
  - names:
      - SONARQUBE_SCANNER_PARAMS
      - SONAR_SCANNER_JSON_PARAMS
      - SONAR_TOKEN
    class: secret
    reason: A SonarQube token, alone or inside the scanner's parameters.
  - names:
      - FASTLANE_SESSION
      - MATCH_GIT_BASIC_AUTHORIZATION
    class: secret
    reason: Fastlane's Apple session, and its access to the repository of signing certificates.
  - name: SSH_SIGNING_KEY
    class: secret
    reason: A private key that a workflow hands over for signing commits.
  - names:
      - ANSIBLE_VAULT_PASSWORD_FILE
      - CONSUL_CLIENT_KEY
      - CONSUL_HTTP_TOKEN_FILE
      - NOMAD_CLIENT_KEY
      - PGPASSFILE
      - SOPS_AGE_KEY_FILE
      - VAULT_CLIENT_KEY
    class: secret
    reason: >-
      Paths of files that hold nothing but a password, a token or a private key, which each tool uses unasked.
  - name: API_KEY
    class: secret
    reason: >-
      A key of any service, by the plainest name. Qwen Code suggests it only for a protocol that it doesn't know.
  - name: TAVILY_API_KEY
    class: secret
    reason: The key of a search service, which older Qwen Code and many MCP servers use.
  - names: [GITHUB_PERSONAL_ACCESS_TOKEN]
    class: secret
    reason: The token that GitHub's MCP server reads, with all the rights of its user.
  - names: [APPLICATIONINSIGHTS_CONNECTION_STRING]
    class: config
    reason: Says where Azure's telemetry goes. Its key only names the receiver, and gives no access to the data.
  - names: [AZURE_OPENAI_KEY_VAULT_SECRET_NAME]
    class: config
    reason: The name under which a key lies in a vault, and not the key.
