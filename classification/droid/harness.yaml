format: 5
profile:
  title: Droid
  launch:
    commands: [droid]
    packages: [droid, '@factory/cli']
  # It has no `markers`: its tool shell gets none.
  # A custom model takes its key from any variable that the settings name. These are the ones that its bundled clients know.
  reads: [ANTHROPIC_API_KEY, AWS_BEARER_TOKEN_BEDROCK, OPENAI_API_KEY]
