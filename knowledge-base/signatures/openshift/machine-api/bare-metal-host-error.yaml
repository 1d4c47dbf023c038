format: 1
id: bare-metal-host-error
title: "{{ self }} has a {{ self.status.errorType.orValue('problem') }}"
summary: A bare metal host reports an error
class: symptom
severity: warning
product: openshift
match:
  - where: "!(cluster.platform in ['AWS', 'Azure', 'GCP', 'IBMCloud'])"
  - object: BareMetalHost.metal3.io
    where: self.status.operationalStatus == 'error'
show: self.status.errorMessage
follows: [mentions]
cause: >-
  {{ self.status.errorType in ['registration error', 'provisioned registration error', 'power management error'] ? 'The cluster
  cannot control the host through its management controller (BMC). ' : '' }}The bare metal operator reports:
  {{ self.status.errorMessage }}
workaround:
  text: >-
    Check the host's BMC{{ has(self.spec.bmc.address) ? ' at ' + self.spec.bmc.address : '' }}, and the credentials in
    {{ has(self.spec.bmc.credentialsName) ? 'Secret ' + self.spec.bmc.credentialsName : 'its Secret' }}.
  commands: oc describe {{ self.target() }} -n {{ self.namespace }}
  untested: true
