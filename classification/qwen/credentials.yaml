format: 5
entries:
  - name: QWEN_HOME
    class: login
    reason: >-
      The folder in which Qwen Code keeps its sign-in, its keys and its settings. Lost, it falls back to the default
      account.
  - name: QWEN_SERVER_TOKEN
    class: login
    guardsServer: true
    reason: >-
      The bearer token of qwen serve, with which any client can run commands as the user. Without it, a server on the
      loopback starts all the same and asks for none. So a script that may start one keeps it, and other agents lose it.
    link: https://github.com/QwenLM/qwen-code/pull/7256
  - name: QWEN_DAEMON_TOKEN
    class: login
    reason: >-
      The same token as a client holds it: the daemon's channel workers, the qwen channel commands and the SDK's MCP
      bridge. Without it they are refused, and no server is any more open.
    link: https://github.com/QwenLM/qwen-code/pull/7256
  - name: QWEN_CODE_EXTERNAL_TOOL_GUARD_TOKEN
    class: login
    reason: >-
      The token with which qwen serve signs in to the service that vets its tool calls. A daemon that must use that
      service doesn't start without it.
  - names: [BAILIAN_CODING_PLAN_API_KEY, BAILIAN_TOKEN_PLAN_API_KEY]
    class: provider-key
    reason: The keys of Alibaba Cloud's two prepaid plans for models, under the names that Qwen Code's sign-in gives them.
    provider: alibaba
  - name: QWEN_API_KEY
    class: provider-key
    reason: >-
      A key of Alibaba's model service, by the name that Qwen Code's GitHub Action and many other programs use. Qwen Code
      also sets it for a rival in an arena.
    provider: alibaba
  - name: WEB_SEARCH_API_KEY
    class: provider-key
    reason: The key of the model that answers Qwen Code's web searches, where WEB_SEARCH_BASE_URL names one.
    provider: alibaba
  - name: IDEALAB_API_KEY
    class: provider-key
    reason: The key of Idealab, one of the providers that Qwen Code's sign-in offers.
    provider: idealab
  - name: VLLM_API_KEY
    class: provider-key
    reason: The key of a vLLM server, by the name that Qwen Code's guide to providers has users export.
    provider: vllm
    link: https://github.com/QwenLM/qwen-code/blob/main/docs/users/configuration/model-providers.md
