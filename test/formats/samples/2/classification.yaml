format: 2
entries:
  - name: CLAUDECODE
    class: identity
    reason: Marks a session.
  - name: CLAUDE_HOSTED
    class: host
    harm: read
    reason: Says that a host supplies the route.
    values: ['1']
    staysWith: [CLAUDE_IN_CLOUD]
  - name: CLAUDE_HELD
    class: restriction
    harm: run
    reason: Forbids bypassing permissions.
  - name: CLAUDE_BARE
    class: config
    reason: An option sets it.
    modeSwitch: true
  - name: CLAUDE_IN_CLOUD
    class: config
    reason: Says that the machine is a cloud session's.
    defaults: ['0']
  - name: GIT_CONFIG_GLOBAL
    class: config
    reason: The tool shell hides the user's settings.
    residue: true
    beside: [CLAUDECODE]
    values: [/dev/null]
settings: [CLAUDE_URL]
sets:
  - lead: CLAUDE_HOSTED
    names: [CLAUDE_URL]
    beside: [CLAUDE_URL]
    unless: [CLAUDE_IN_CLOUD]
    harm: run
    reason: The route is the host's.
    link: https://example.com/route
gitConfig:
  - entries: [core.hooksPath=, core.pager=cat]
    beside: [CLAUDECODE]
    harm: reported
    reason: The tool shell turns hooks off.
    link: https://example.com/hooks
profile:
  markers: [CLAUDECODE]
