format: 1
id: olm-catalog-operator-concurrent-map-crash
title: catalog-operator crashes on a data race in its Subscription metrics
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.12', ref: OCPBUGS-6260}
  - {branch: '4.13', ref: OCPBUGS-5523}
match:
  - panic:
      - "fatal error: concurrent map"
      - regex:(?:lifecycle-manager|/build|/src)/pkg/metrics[./]|pkg/metrics/metrics\.go
    namespace: openshift-operator-lifecycle-manager
    pod: catalog-operator-*
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  Several workers read and write the counters of Subscription syncs without a lock. When two meet, the Go runtime
  ends the process.
workaround:
  text: Update the cluster to a release that has the fix.
  commands: oc logs {{ panic.pod.name }} -n openshift-operator-lifecycle-manager --previous
  untested: true
refs:
  - OCPBUGS-5523
  - https://github.com/openshift/operator-framework-olm/commit/389142efb03b3d20be6d475a912948c226d5ef0e
