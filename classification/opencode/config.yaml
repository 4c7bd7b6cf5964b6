format: 1
entries:
  - names:
      - OPENCODE_LOG_LEVEL
      - OPENCODE_PRINT_LOGS
    class: config
    reason: >-
      Logging settings, which the matching flags also write into the environment. A child that inherits them only logs
      as its parent does.
