format: 2
entries:
  - name: QWEN_CODE
    class: identity
    harm: read
    reason: >-
      Qwen Code sets it to 1 for its shell commands so that scripts know their caller, and never reads it. Under another
      agent that answer is wrong.
    link: https://github.com/QwenLM/qwen-code/blob/main/docs/developers/tools/shell.md
