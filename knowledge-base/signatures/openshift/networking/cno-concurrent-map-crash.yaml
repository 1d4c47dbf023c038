format: 1
id: cno-concurrent-map-crash
title: The network operator crashes at startup because of a race condition
class: bug
severity: warning
product: openshift
affected: ['>=4.7 <4.11']
fixed_in: ['4.11.0 inferred']
match:
  - panic:
      - concurrent map read and map write
      - (*Scheme).ObjectKinds
    namespace: openshift-network-operator
    pod: '*network-operator*'
cause: Leader election reads the registry of API types while another goroutine is still filling it.
workaround:
  text: This is a race condition, so a restart may succeed. Check that the operator has not crashed again.
  commands:
    - oc get pods -n openshift-network-operator
  untested: true
refs:
  - BZ-2095756
  - https://github.com/openshift/cluster-network-operator/pull/1483
source:
  wording: openshift/cluster-network-operator@ed469791d9:pkg/client/client.go
  introduced_by: openshift/cluster-network-operator@ed469791d9
  fixed_by: openshift/cluster-network-operator@f1a70e47e5
  unchecked: >-
    The trace in the fix is from a build of 4.11 before its release. The same code is in 4.7 to 4.10, but no trace
    from those was seen.
