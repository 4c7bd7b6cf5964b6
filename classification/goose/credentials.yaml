format: 2
entries:
  - name: GOOSE_PATH_ROOT
    class: login
    reason: >-
      The root of Goose's settings and data, with its file of secrets where no keyring is used. Lost, Goose falls back
      to the default one.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: GOOSE_PROVIDER__API_KEY
    class: login
    reason: The key of whichever provider Goose is set to use, under a name that is Goose's alone.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: GOOSE_SERVER__SECRET_KEY
    class: secret
    reason: >-
      What a client must show to Goose's server. That server doesn't start without it, so Goose keeps it under strict.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - name: SECURITY_PROMPT_CLASSIFIER_TOKEN
    class: secret
    reason: >-
      Signs Goose in to the service that screens for prompt injection. Goose keeps it under strict, so that the
      screening goes on.
    link: https://github.com/aaif-goose/goose/blob/0b3d73819f2f7fefa41cd7ae867bad1d716dd18d/documentation/docs/guides/environment-variables.md
  - names:
      - ASTRON_API_KEY
      - AVIAN_API_KEY
      - AZURE_FOUNDRY_AD_TOKEN
      - AZURE_FOUNDRY_API_KEY
      - AZURE_OPENAI_AD_TOKEN
      - FRIENDLI_API_KEY
      - FUTURMIX_API_KEY
      - GONDOLA_API_KEY
      - IONET_API_KEY
      - LITELLM_API_KEY
      - LITELLM_CUSTOM_HEADERS
      - OLLAMA_CLOUD_API_KEY
      - ONYSOFT_API_KEY
      - ROUTSTR_API_KEY
      - SAYGM_API_KEY
      - SPARK_API_PASSWORD
      - TANZU_AI_API_KEY
      - TETRATE_API_KEY
      - ZAI_CODING_PLAN_API_KEY
    class: provider-key
    reason: >-
      Keys of the model providers that Goose's docs list. Goose takes each from the environment before its keyring.
    provider: catalogue
    link: https://github.com/aaif-goose/goose/blob/0af468e0438ecd725c8cf3d9be4d0f8467d6c1df/documentation/docs/getting-started/providers.md
  - names:
      - CELERIS_API_KEY
      - EUROUTER_API_KEY
      - LLAMA_SWAP_API_KEY
      - NANOGPT_API_KEY
      - OMLX_API_KEY
      - PLEUMROUTER_API_KEY
      - TENSORIX_API_KEY
    class: provider-key
    reason: Keys of further model providers that are built into Goose.
    provider: catalogue
    link: https://www.npmjs.com/package/@aaif/goose-binary-linux-x64/v/1.52.0
