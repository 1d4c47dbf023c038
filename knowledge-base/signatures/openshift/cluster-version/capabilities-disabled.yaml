format: 1
id: capabilities-disabled
title: Some optional parts of OpenShift are not installed
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: ClusterVersion.config.openshift.io
  - let:
      disabled: >-
        self.status.capabilities.knownCapabilities.filter(c, !(c in self.status.capabilities.enabledCapabilities))
  - where: size(disabled) > 0
show: self.status.capabilities.enabledCapabilities
cause: "These capabilities are disabled, so their operators and APIs are not installed: {{ disabled.join(', ') }}."
workaround:
  text: If one is needed, add it to spec.capabilities.additionalEnabledCapabilities. It cannot be disabled again.
  untested: true
