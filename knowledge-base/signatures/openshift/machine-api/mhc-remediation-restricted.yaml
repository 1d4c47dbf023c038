format: 1
id: mhc-remediation-restricted
title: A MachineHealthCheck has stopped replacing unhealthy Machines
class: environment
severity: warning
product: openshift
match:
  - event: Remediation restricted due to exceeded number of unhealthy machines
info_if: event.object.isTrue('RemediationAllowed')
follows: [mentions]
cause: >-
  More of its Machines are unhealthy than maxUnhealthy allows. The MachineHealthCheck then replaces none of them, by design.
  Many failures at the same time suggest a shared cause that new Machines would not fix.
workaround:
  text: Look for what the unhealthy Machines have in common (zone, network, host) before you replace any.
  commands:
    - oc describe machinehealthcheck {{ event.name }} -n openshift-machine-api
    - oc get machines -n openshift-machine-api -o wide
  untested: true
refs:
  - https://github.com/openshift/machine-api-operator/blob/951196122fe4f1115782da6c14660116905029c4/pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
