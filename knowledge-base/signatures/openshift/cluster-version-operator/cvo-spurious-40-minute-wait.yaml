format: 1
id: cvo-spurious-40-minute-wait
title: The update reports a 40-minute wait for operators that became degraded only recently
class: bug
severity: warning
confidence: possible
product: openshift
affected: ">=4.7 <4.15"
fixed_in: ["4.15.0 inferred"]
match:
  - object: ClusterVersion.config.openshift.io
    condition: Progressing
    says: "wait has exceeded 40 minutes for these operators: <names...>"
    generic: true
  - let:
      blamed: list('ClusterOperator.config.openshift.io').filter(o, o.name in names.extractAll('[a-z][a-z0-9-]+'))
  - where: >-
      size(blamed) > 0 && blamed.all(o, o.status.versions.exists(v, v.name == 'operator' && v.version ==
      self.status.desired.version) && age(o.conditionOf('Degraded').lastTransitionTime) < duration('40m'))
latent: true
cause: >-
  These operators ({{ names }}) have already reached the target version. Their Degraded condition changed less than 40 minutes
  ago, which is normal when control plane nodes reboot. The timer counts from the start of their update, so the message reports
  a longer wait than the real one.
workaround:
  text: Wait for the control plane nodes to finish rebooting. Investigate only if the operators stay degraded.
  commands:
    - oc get machineconfigpool master
  untested: true
refs:
  - OCPBUGS-25862
  - OCPBUGS-27359
  - https://github.com/openshift/cluster-version-operator/pull/1011
source:
  wording: openshift/cluster-version-operator@384e326652:pkg/cvo/status.go
  introduced_by: openshift/cluster-version-operator@2595ea2e10
  fixed_by:
    - openshift/cluster-version-operator@384e326652
    - openshift/cluster-version-operator@705f11a249
