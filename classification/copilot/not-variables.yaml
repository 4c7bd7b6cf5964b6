format: 1
entries:
  - names:
      - CHARACTER_TOKEN
      - COMMENT_TOKEN
      - DOCTYPE_TOKEN
      - END_TAG_TOKEN
      - EOF_TOKEN
      - HIBERNATION_TOKEN
      - NULL_CHARACTER_TOKEN
      - START_TAG_TOKEN
      - WHITESPACE_CHARACTER_TOKEN
    class: not-a-variable
    reason: Kinds of token in the HTML parser that Copilot bundles.
  - names: [AHP_HOST_DISABLE_TOKEN, AHP_HOST_TOKEN, SHOW_SECRETS, WITH_TOKEN]
    class: not-a-variable
    reason: What Copilot's parser of arguments calls the values of flags such as --with-token.
