format: 2
entries:
  - name: QWEN_SANDBOX
    class: restriction
    harm: read
    reason: >-
      The user's choice of sandbox for Qwen Code, which outranks the flag and the settings files. A child that lost it
      would run with none, unless those ask for one.
  - names: [QWEN_SANDBOX_NET, QWEN_SANDBOX_PROXY_COMMAND]
    class: restriction
    harm: read
    reason: >-
      Close the sandbox's network, or lead it through the user's proxy. Without them its traffic goes out unfiltered.
  - name: SANDBOX_ENFORCEMENT
    class: restriction
    harm: read
    reason: >-
      Set beside SANDBOX, to say how fully Qwen Code's sandbox confines the process. That sandbox still holds the child.
  - names: [QWEN_AGENT_EXECUTION_BACKEND, QWEN_REVIEW_SANDBOX]
    class: restriction
    harm: read
    reason: >-
      Require a container for the tools of subagents, and for the code under review. Without them both may run on the
      host.
  - names: [QWEN_CODE_SYSTEM_DEFAULTS_PATH, QWEN_CODE_SYSTEM_SETTINGS_PATH]
    class: restriction
    harm: read
    reason: >-
      Point at an administrator's defaults and settings. Without them Qwen Code looks only in the standard place, and
      misses that policy.
  - names: [QWEN_CODE_MCP_APPROVALS_PATH, QWEN_CODE_TRUSTED_FOLDERS_PATH]
    class: restriction
    harm: read
    reason: >-
      Point at the lists of approved MCP servers and trusted folders. Without them Qwen Code reads the default lists,
      which may allow what these do not.
  - name: QWEN_CODE_PRIVATE_RELAUNCH_ENV_PROVENANCE
    class: restriction
    harm: read
    reason: >-
      Qwen Code lists in it the variables that it loaded from files, which its children inherit. Without the list, a
      nested Qwen Code takes a project's values for the user's own, such as the image that a review runs in.
  - names: [QWEN_CODE_PRIVATE_EXTERNAL_TOOL_GUARD, QWEN_CODE_PRIVATE_EXTERNAL_TOOL_GUARD_PROVIDER]
    class: restriction
    harm: read
    reason: The daemon tells its ACP child to have each tool call vetted. Without them the calls run unasked.
  - names:
      - QWEN_CODE_DISABLE_ARTIFACT
      - QWEN_CODE_DISABLE_CRON
      - QWEN_CODE_DISABLE_WORKFLOWS
      - QWEN_CODE_WORKFLOW_NAME_ONLY
      - QWEN_DISABLED_SLASH_COMMANDS
    class: restriction
    harm: read
    reason: >-
      Each forbids something whatever a project's settings say: publishing pages, scheduling prompts, running workflows
      or unsaved ones, and the listed commands.
  - name: QWEN_REQUIRE_SIGNATURE
    class: restriction
    harm: read
    reason: With the value 1, Qwen Code installs only a signed update. Without it a checksum is enough.
  - name: QWEN_CODE_SAFE_MODE
    class: restriction
    harm: run
    reason: >-
      Users set it to start without hooks, extensions and MCP servers, and the --safe-mode option does not. Without it a
      project's own hooks and servers run.
