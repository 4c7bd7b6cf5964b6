format: 5
profile:
  title: Amp
  launch:
    commands: [amp, amp-acp]
    packages: ['@ampcode/cli', '@sourcegraph/amp']
    folders: ['@ampcode/cli', '@sourcegraph/amp']
    otherPrograms: [install.]
  markers: [AMP_CURRENT_THREAD_ID]
