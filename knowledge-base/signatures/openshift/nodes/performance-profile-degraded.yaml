format: 1
id: performance-profile-degraded
title: PerformanceProfile {{ self.name }} is degraded
summary: A PerformanceProfile is degraded
class: symptom
severity: warning
product: openshift
match:
  - each: list('PerformanceProfile.performance.openshift.io').gatheredOnly().filter(p, p.isTrue('Degraded'))
  - let:
      degraded: self.conditionOf('Degraded')
show: degraded
since: degraded.lastTransitionTime
follows: parts
cause: >-
  Its nodes may not have the CPU, memory and kernel settings that it asks for.
  {{ degraded.reason == 'TunedProfileDegraded' ? 'TuneD could not apply all of its settings.'
  : degraded.reason == 'GettingMachineConfigPoolFailed' ? 'The operator cannot find exactly one MachineConfigPool for its nodes.' : '' }}
  The operator reports: {{ degraded.message.orValue(degraded.reason) }}
workaround:
  text: Check the MachineConfigPool and the TuneD profiles of its nodes. A change to the PerformanceProfile reboots those nodes.
  commands:
    - oc get machineconfigpools
    - oc get profiles.tuned.openshift.io -n openshift-cluster-node-tuning-operator
  untested: true
source:
  wording: openshift/cluster-node-tuning-operator@d2394aa81:pkg/performanceprofile/controller/performanceprofile/status/status.go
