format: 1
entries:
  - names:
      - OPENCODE_LOG_LEVEL
      - OPENCODE_PRINT_LOGS
    class: config
    reason: >-
      Logging settings, which the matching flags also write into the environment. A child that inherits them only logs
      as its parent does.
  - name: OTUI_ASSET_ROOT
    class: config
    reason: >-
      Where OpenTUI finds its grammars. Qwen Code fills it in with its own copy when it draws its screen with that
      library.
