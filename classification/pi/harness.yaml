format: 5
profile:
  markers: [PI_CODING_AGENT]
entries:
  - name: PI_CODING_AGENT
    class: identity
    reason: Pi sets it for every child. Tools and orchestrators then take another agent that inherits it for Pi.
    harm: reported
    link: https://github.com/kunchenguid/firstmate/pull/2186
