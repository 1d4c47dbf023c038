format: 1
id: etcd-operator-health-check-panic
title: The etcd operator panics when a member is slow to answer a health check
class: bug
severity: warning
confidence: possible
product: control-plane
fixed_in: "4.16"
merged:
  - {branch: main, date: "2024-01-30", ref: OCPBUGS-27959}
  - {branch: "4.15", date: "2024-02-28", ref: OCPBUGS-28628}
  - {branch: "4.14", date: "2024-03-05", ref: OCPBUGS-30067}
  - {branch: "4.13", date: "2024-03-14", ref: OCPBUGS-30248}
  - {branch: "4.12", date: "2024-03-18", ref: OCPBUGS-30938}
match:
  - panic: [panic, getMemberHealth]
    namespace: openshift-etcd-operator
    pod: etcd-operator*
cause: >-
  When a health check times out, the operator closes the channel for its results. A member that answers after that is
  written to the closed channel, and the operator crashes. The crash is a bug, but it also shows that a member was slow.
workaround:
  text: The operator restarts by itself. Find out which member answered late, and why.
  commands:
    - oc get pods -n openshift-etcd -l app=etcd -o wide
  untested: true
refs:
  - OCPBUGS-27959
  - OCPBUGS-28628
  - OCPBUGS-30067
  - OCPBUGS-30248
  - OCPBUGS-30938
  - https://github.com/openshift/openshift-docs/blob/000dea30a9754e5e1b6c6fe0b80ce5e641f0bea0/release_notes/ocp-4-16-release-notes.adoc
  - https://github.com/openshift/cluster-etcd-operator/pull/1190
  - https://github.com/openshift/cluster-etcd-operator/pull/1191
  - https://github.com/openshift/cluster-etcd-operator/pull/1213
  - https://github.com/openshift/cluster-etcd-operator/pull/1217
  - https://github.com/openshift/cluster-etcd-operator/pull/1228
