format: 4
package:
  name: harness-env-rules
  license: MIT
  holder: the harness-env authors
