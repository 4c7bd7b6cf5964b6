format: 2
entries:
  - name: AMP_API_KEY
    class: login
    reason: The access token of an Amp account. It outranks the saved sign-in, and is the only one in scripts and CI.
    link: https://www.developersdigest.tech/reference/amp/env-vars
