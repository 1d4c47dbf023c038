format: 1
id: bootstrap-release-image-not-pulled
title: The bootstrap machine has not downloaded the release image
class: environment
severity: critical
product: openshift
match:
  # Only the installer's log bundle has these records, so no other bundle lacks them.
  - any:
      - file: bootstrap/services/node-image-pull.json
        where: self.lacksImage()
      - file: bootstrap/services/release-image.json
        where: self.lacksImage()
    optional: true
  - where: has(file)
  - let:
      failure: file.standingFailure()
  - log: [Failed to query release image; retrying, Failed to fetch release image; retrying]
    unit: node-image-pull
    generic: true
    optional: true
subjects: ref('Node', '', 'bootstrap')
show: failure.errorMessage
since: file.first().timestamp
cause: >-
  The installation cannot continue without this image.
  {{ has(failure) ? '' : 'The download started but did not finish. The journal may show why.' }}
workaround:
  text: >-
    Read the journal on the bootstrap machine. Check the pull secret. Check that the machine can resolve and reach the registry
    or its mirror (through the proxy, if there is one), and that it trusts the registry's certificate.
  commands: journalctl -b -u node-image-pull.service -u release-image.service
  untested: true
refs: https://github.com/openshift/installer/blob/01cd5c4e2595406605ad3ab326d7d31a0bfa8f3e/pkg/gather/service/analyze.go
