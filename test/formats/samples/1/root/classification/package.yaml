format: 1
package:
  name: harness-env-rules
