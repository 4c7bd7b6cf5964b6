format: 2
entries:
  - name: AMP_SDK_VERSION
    class: host
    harm: read
    reason: Says that Amp's SDK launched this process. An Amp that inherits it reports itself as that SDK.
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
  - name: AMP_WEB_TERMINAL
    class: host
    harm: read
    reason: >-
      Marks a terminal that Amp opened for its web page. An Amp started elsewhere with it sends the user to that page's
      commands.
    link: https://www.npmjs.com/package/@ampcode/cli-linux-x64/v/0.0.1790142911-g7618fb
