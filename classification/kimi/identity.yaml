format: 2
entries:
  - name: KIMI_PLUGIN_ROOT
    class: identity
    harm: read
    reason: >-
      Kimi Code gives a plugin's hooks and servers that plugin's folder. Under an agent or daemon that one of them
      starts, every script would take itself for a part of that plugin.
  - name: KIMI_CODE_STATUS_LINE
    class: identity
    harm: read
    reason: >-
      Kimi Code sets it for the command that draws its status line, and never reads it. Scripts under a daemon that this
      command starts would believe that they draw one.
  - name: KIMI_CODE_UPDATE_REEXEC
    class: identity
    harm: read
    reason: >-
      Kimi Code's executable sets it when it restarts after an update. Another one that inherits it leaves its own
      downloaded update uninstalled.
