format: 2
entries:
  - name: PI_OFFLINE
    class: restriction
    harm: read
    reason: >-
      Keeps Pi from downloading tools and packages, from asking for updates and model lists, and from uploading bug
      reports. --offline also sets it for every child, so that a nested Pi stays offline.
