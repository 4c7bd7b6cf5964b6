format: 2
entries:
  - name: GEMINI_SANDBOX
    class: restriction
    harm: read
    reason: >-
      The user's choice of sandbox, which the --sandbox flag also sets and which outranks the settings files. A child
      that lost it would run with none, unless those files ask for one.
  - name: SANDBOX
    class: restriction
    harm: read
    reason: >-
      Set inside Gemini CLI's sandbox, which still holds the child, and limits the editors and the browser that it may
      use. Without it a nested Gemini CLI may try to start a second sandbox in the first.
  - name: SEATBELT_PROFILE
    class: restriction
    harm: read
    reason: >-
      Users choose the macOS sandbox profile with it. Without it Gemini CLI takes its permissive default.
  - name: GEMINI_SANDBOX_PROXY_COMMAND
    class: restriction
    harm: read
    reason: >-
      The user's command for a proxy through which the sandbox's traffic goes. Without it Gemini CLI starts no proxy,
      and that filter is lost.
  - name: SANDBOX_FLAGS
    class: restriction
    harm: read
    reason: >-
      The user's extra options for the sandbox's container. Any limit that they put on its network or its rights is lost
      with them.
  - name: GEMINI_RESTRICTED_MODE
    class: restriction
    harm: read
    reason: >-
      With the value true, Gemini CLI distrusts every folder, whatever else says to trust it. Without it a project's own
      settings may load.
  - name: GEMINI_CLI_SYSTEM_SETTINGS_PATH
    class: restriction
    harm: read
    reason: >-
      Points at an administrator's settings, which outrank the user's and the project's. Without it Gemini CLI looks
      only in the standard place, and misses that policy.
  - name: GEMINI_CLI_SYSTEM_DEFAULTS_PATH
    class: restriction
    harm: read
    reason: >-
      Points at an administrator's defaults, which hold wherever no other settings file decides. Limits that are set
      only there are lost with it.
  - name: GEMINI_CLI_TRUSTED_FOLDERS_PATH
    class: restriction
    harm: read
    reason: >-
      Points at the list of trusted and distrusted folders. Without it Gemini CLI reads the default list, which may
      trust a folder that this one does not.
