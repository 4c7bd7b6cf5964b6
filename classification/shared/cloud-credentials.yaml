format: 1
entries:
  - names:
      - AWS_ACCESS_KEY_ID
      - AWS_SECRET_ACCESS_KEY
      - AWS_SECURITY_TOKEN
      - AWS_SESSION_TOKEN
      - SECRET_ACCESS_KEY
    class: secret
    reason: The parts of an AWS credential, good for a whole account. Codex and OpenCode choose Bedrock in their own
      configuration, with no switch to go by, so under strict their users pass these on purpose.
  - names:
      - AWS_CONTAINER_AUTHORIZATION_TOKEN
      - AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE
    class: secret
    reason: What a container shows to its credentials endpoint to get its AWS role.
  - name: AWS_WEB_IDENTITY_TOKEN_FILE
    class: secret
    reason: The path of a token that AWS trades for a role's credentials.
  - names:
      - GOOGLE_APPLICATION_CREDENTIALS
      - google_application_credentials
    class: secret
    reason: The path of a service account's key, which Google's libraries pick up unasked. Vertex AI needs it.
  - name: GOOGLE_APPLICATION_CREDENTIALS_JSON
    class: secret
    reason: A service account's key itself, which some of Google Cloud's clients take in place of a path.
  - name: GOOGLE_CLOUD_ACCESS_TOKEN
    class: secret
    reason: A ready OAuth token for Google Cloud, which Gemini CLI uses when it is told to sign in with Google.
  - names:
      - AZURE_CLIENT_CERTIFICATE_PASSWORD
      - AZURE_CLIENT_CERTIFICATE_PATH
      - AZURE_CLIENT_SECRET
      - AZURE_FEDERATED_TOKEN_FILE
      - AZURE_PASSWORD
    class: secret
    reason: The ways in which Azure's libraries sign a principal in from the environment.
  - names:
      - IDENTITY_HEADER
      - MSI_SECRET
    class: secret
    reason: What an Azure host must show to get its managed identity's tokens.
  - names:
      - CLOUDFLARE_API_KEY
      - CLOUDFLARE_API_TOKEN
      - DATABRICKS_TOKEN
      - DIGITALOCEAN_ACCESS_TOKEN
      - HF_TOKEN
      - WANDB_API_KEY
    class: secret
    reason: OpenCode accepts each as a provider's key, but each also opens a whole account that other tools use. Under
      strict, pass the one that you mean on purpose.
  - name: VERCEL_OIDC_TOKEN
    class: secret
    reason: A Vercel project's identity token, which a library in OpenCode refreshes in its own environment.
  - names:
      - CLOUDSDK_AUTH_ACCESS_TOKEN
      - GOOGLE_OAUTH_ACCESS_TOKEN
    class: secret
    reason: Bearer tokens that gcloud and Terraform take in place of a sign-in.
  - name: CLOUDSDK_PROXY_PASSWORD
    class: config
    reason: The password of the sandbox's proxy, as gcloud wants it. The same password is in the proxy URLs, which must pass.
  - names:
      - AWS_ACCESS_KEY
      - AWS_SECRET_KEY
    class: secret
    reason: Older spellings of an AWS key pair, which some tools still read.
  - name: INPUT_AWS_BEARER_TOKEN_BEDROCK
    class: secret
    reason: The copy of a Bedrock key that GitHub makes of an action's input. Nothing signs in with the copy.
  - name: AWS_SHARED_CREDENTIALS_FILE
    class: secret
    reason: >-
      The path of a file with AWS keys, which every SDK picks up unasked. Without it the SDK reads the default file.
  - names: [AWS_CONTAINER_CREDENTIALS_FULL_URI, AWS_CONTAINER_CREDENTIALS_RELATIVE_URI]
    class: secret
    reason: >-
      The address at which a container gets the keys of its AWS role. Whoever knows it can fetch them.
  - names:
      - CLOUDSDK_AUTH_ACCESS_TOKEN_FILE
      - CLOUDSDK_AUTH_AUTHORIZATION_TOKEN_FILE
      - CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE
      - GOOGLE_GHA_CREDS_PATH
    class: secret
    reason: >-
      Paths of files with a Google Cloud key or token, which gcloud and Google's actions sign in with.
  - name: AZURE_AUTH_LOCATION
    class: secret
    reason: >-
      The path of a file with a service principal's secret, which Azure's libraries sign in with.
  - name: INPUT_AZURE_STATIC_WEB_APPS_API_TOKEN
    class: secret
    reason: The deployment token of an Azure site, as a GitHub action gets it. A library reads it only to tell where it runs.
  - names:
      - ALIBABA_CLOUD_ACCESS_KEY_ID
      - ALIBABA_CLOUD_ACCESS_KEY_SECRET
      - ALIBABA_CLOUD_SECURITY_TOKEN
      - OSS_ACCESS_KEY_ID
      - OSS_ACCESS_KEY_SECRET
      - OSS_SESSION_TOKEN
    class: secret
    reason: >-
      The parts of an Alibaba Cloud credential, good for a whole account. Qwen Code needs one only to publish pages to
      its storage.
