format: 1
id: olm-catalog-operator-concurrent-map-crash
title: catalog-operator crashes on a data race in its Subscription metrics
class: bug
severity: warning
product: olm
# The counters came in 4.6, and were backported to 4.5 and 4.4. Those two releases are inferred from the merge dates.
affected: [">=4.4.22 <4.5", ">=4.5.6 <4.13"]
fixed_in: ["4.12.4 inferred", "4.13.0 inferred"]
match:
  - panic:
      - "fatal error: concurrent map"
      - regex:(?:lifecycle-manager|/build|/src)/pkg/metrics[./]|pkg/metrics/metrics\.go
    namespace: openshift-operator-lifecycle-manager
    pod: catalog-operator-*
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  Several workers read and write the counters of Subscription syncs without a lock. When two do this at the same time, the
  process crashes.
workaround:
  text: Update the cluster to a release that has the fix.
  commands: oc logs {{ panic.pod.name }} -n openshift-operator-lifecycle-manager --previous
  untested: true
refs:
  - OCPBUGS-5523
  - OCPBUGS-6260
  - https://github.com/openshift/operator-framework-olm/commit/389142efb03b3d20be6d475a912948c226d5ef0e
source:
  wording: openshift/operator-framework-olm@d6d213925d:staging/operator-lifecycle-manager/pkg/metrics/metrics.go
  introduced_by: operator-framework/operator-lifecycle-manager@61f51b53a4
  fixed_by:
    - openshift/operator-framework-olm@1c4396a578
    - openshift/operator-framework-olm@389142efb0
