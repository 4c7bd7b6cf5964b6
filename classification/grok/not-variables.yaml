format: 1
entries:
  - name: GROK_PRODUCTION
    class: not-a-variable
    reason: The start of names that Grok puts together for its endpoints.
  - names: [GROK_WRAP_IMG, GROK_WRAP_NONE]
    class: not-a-variable
    reason: Headers of the frames in which grok wrap passes on the clipboard.
  - name: S3
    class: not-a-variable
    reason: A service's name in the AWS SDK, which stands among that library's variables.
