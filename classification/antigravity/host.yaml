format: 2
entries:
  - names: [ANTIGRAVITY_CSRF_TOKEN, ANTIGRAVITY_LS_ADDRESS]
    class: host
    harm: reported
    reason: >-
      The address and the token of a running session's own server. Whoever holds them can send that session messages,
      and its agent acts on them.
    link: https://github.com/automatis-tools/agents-can-communicate/blob/a5350f112c7acf8dbfab7d08298afb735a88459b/packages/adapter-antigravity/COMPATIBILITY.md
  - name: ANTIGRAVITY_AGENTAPI_EXE
    class: host
    harm: reported
    reason: >-
      The executable of the running session, through which scripts call back into it. It is of no use without that
      session's server.
    link: https://github.com/automatis-tools/agents-can-communicate/blob/e2dde1ae0a8c36044d4250f0190e0deefe190f3b/packages/adapter-antigravity/src/agentapi.mjs
