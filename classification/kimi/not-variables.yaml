format: 1
entries:
  - names:
      - KIMI_ADDITIONAL_DIRS_INFO
      - KIMI_ADDITIONAL_DIRS_SECTION_PROSE
      - KIMI_AGENTS_MD
      - KIMI_NOW
      - KIMI_OS
      - KIMI_PLUGIN_SECTIONS
      - KIMI_SHELL
      - KIMI_SKILLS
      - KIMI_SKILLS_SECTION_PROSE
      - KIMI_WINDOWS_NOTES
      - KIMI_WORK_DIR
      - KIMI_WORK_DIR_LS
    class: not-a-variable
    reason: Placeholders in the template of Kimi Code's system prompt.
