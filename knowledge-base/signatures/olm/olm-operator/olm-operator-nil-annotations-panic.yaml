format: 1
id: olm-operator-nil-annotations-panic
title: olm-operator panics on a Secret without annotations
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.15', ref: OCPBUGS-25367}
  - {branch: '4.16', ref: OCPBUGS-25339}
match:
  - panic: [EnsureSecretOwnershipAnnotations]
    namespace: openshift-operator-lifecycle-manager
    pod: olm-operator-*
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  OLM marks its Secrets with an ownership annotation, and writes to a nil map when a Secret has no annotations
  at all.
workaround:
  text: Update the cluster to a release that has the fix.
  commands: oc logs {{ panic.pod.name }} -n openshift-operator-lifecycle-manager --previous
  untested: true
refs:
  - OCPBUGS-25339
  - https://github.com/openshift/operator-framework-olm/commit/da687730525a3ab393726339cf6936f687349450
