format: 1
entries:
  - name: AMP_URL
    class: config
    reason: The Amp service that the access token belongs to. Without it the token goes to the default one.
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - name: AMP_SETTINGS_FILE
    class: config
    reason: >-
      Names Amp's settings file, with its permission rules. The sign-in is kept elsewhere, so every agent passes it on.
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - names: [AMP_EXECUTOR, AMP_ORB]
    class: config
    reason: They say that the machine is one of Amp's orbs, which is true for every process on it.
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - names: [AMP_DISABLE_AMP_COAUTHOR_TRAILER, AMP_DISABLE_AMP_THREAD_TRAILER]
    class: config
    reason: A user's choice of the trailers that Amp adds to commits. They name no thread.
    link: https://www.developersdigest.tech/reference/amp/env-vars
