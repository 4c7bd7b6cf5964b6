format: 2
entries:
  - name: FACTORY_API_KEY
    class: login
    reason: The key of a Factory account, with which Droid signs in where it has no browser.
    link: https://github.com/Factory-AI/factory/blob/a80aa7c5ed560a737f313b1379c015837c99090f/docs/reference/cli-reference.mdx
  - name: FACTORY_HOME_OVERRIDE
    class: login
    reason: The home under which Droid keeps its sign-in and its settings. Lost, it falls back to the default account.
    link: https://www.npmjs.com/package/@factory/cli-linux-x64/v/0.225.2
