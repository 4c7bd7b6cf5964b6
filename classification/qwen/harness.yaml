format: 5
profile:
  markers: [QWEN_CODE]
