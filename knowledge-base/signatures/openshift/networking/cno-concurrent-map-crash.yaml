format: 1
id: cno-concurrent-map-crash
title: The network operator crashes on a race as it starts
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2022-06-13', ref: BZ-2095756}
match:
  - panic:
      - concurrent map read and map write
      - (*Scheme).ObjectKinds
    namespace: openshift-network-operator
    pod: '*network-operator*'
cause: Leader election reads the registry of API types while another goroutine is still filling it.
workaround:
  text: It is a race, so a restart may get past it. Check that the operator has stayed up.
  commands:
    - oc get pods -n openshift-network-operator
  untested: true
refs:
  - BZ-2095756
  - https://github.com/openshift/cluster-network-operator/pull/1483
