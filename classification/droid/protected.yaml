format: 1
protected:
  - names: [FACTORY_API_KEY, FACTORY_API_BASE_URL, FACTORY_DISABLE_KEYRING, FACTORY_HOME_OVERRIDE]
    agents: [droid, daemon]
    reason: Droid signs in with these.
  - names:
      - DROID_SANDBOXED
      - FACTORY_AIRGAP_ENABLED
      - FACTORY_ORG_MANAGED_SETTINGS_LOCAL_PATH
      - FACTORY_ORG_MANAGED_SETTINGS_URL
      - FACTORY_RUNTIME_SETTINGS_PATH
    agents: [droid, daemon]
    reason: An organisation's or a launcher's restrictions.
