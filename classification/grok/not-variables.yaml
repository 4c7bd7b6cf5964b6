format: 1
entries:
  - name: GROK_PRODUCTION
    class: not-a-variable
    reason: The start of names that Grok puts together for its endpoints.
  - names: [GROK_WRAP_IMG, GROK_WRAP_NONE]
    class: not-a-variable
    reason: Headers of the frames in which grok wrap passes on the clipboard.
  - names: [__GROK_BASH_STATE_END__, __GROK_ENVRC_COMPLETE__, __GROK_INIT_STATE_MARKER__, __GROK_ZSH_STATE_END__]
    class: not-a-variable
    reason: Lines by which Grok finds its place in a shell's output.
