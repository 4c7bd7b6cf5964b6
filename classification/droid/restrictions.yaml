format: 2
entries:
  - names: [FACTORY_ORG_MANAGED_SETTINGS_LOCAL_PATH, FACTORY_ORG_MANAGED_SETTINGS_URL]
    class: restriction
    harm: read
    reason: Where Droid loads an organisation's managed settings from. Without them it may run with none of that policy.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
  - name: FACTORY_AIRGAP_ENABLED
    class: restriction
    harm: read
    reason: Puts Droid into its mode for closed networks. Without it, Droid calls Factory's services.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
  - names: [DROID_SANDBOXED, FACTORY_RUNTIME_SETTINGS_PATH]
    class: restriction
    harm: read
    reason: >-
      Settings laid over one run's, which can hold its limits, and the flag by which a sandboxed Droid refuses to go on
      if it can't load them.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
