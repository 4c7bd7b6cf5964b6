format: 1
entries:
  - name: FACTORY_DISABLE_KEYRING
    class: config
    reason: Keeps Droid from using the system's keyring for its sign-in. It holds no credential.
    link: https://github.com/Factory-AI/factory/blob/a80aa7c5ed560a737f313b1379c015837c99090f/docs/changelog/release-notes.mdx
  - name: FACTORY_DROID_AUTO_UPDATE_ENABLED
    class: config
    reason: >-
      Users turn Droid's updates off with it. Droid also does so for the workers that it starts, which harms no child.
    link: https://github.com/Factory-AI/factory/blob/a80aa7c5ed560a737f313b1379c015837c99090f/docs/reference/cli-reference.mdx
  - name: FACTORY_API_BASE_URL
    class: config
    reason: The Factory service that Droid signs in to. Droid hands its workers the one that it uses itself.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
