format: 1
protected:
  - names: [AMP_API_KEY, AMP_URL]
    agents: [amp, daemon]
    reason: Amp signs in with these.
  - names: [AMP_REMOTE_CONTROL_TERMINAL, AMP_SETTINGS_FILE]
    agents: [amp, daemon]
    reason: They limit what Amp may do.
