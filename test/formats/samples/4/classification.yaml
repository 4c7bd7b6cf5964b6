format: 4
package:
  name: "@acme/rules"
  goModule: example.com/acme/rules/generated/go
  license: LicenseRef-Acme OR Apache-2.0
  licenseText: |
    Acme's staff may use this.

    So may anybody else, under the Apache License.
  holder: Acme, Inc.
  repository: https://example.com/acme/rules
