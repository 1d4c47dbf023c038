format: 1
id: etcd-operator-health-check-panic
title: The etcd operator panics when a member is slow to respond to a health check
class: bug
severity: warning
product: control-plane
affected: ">=4.11 <4.16"
fixed_in: ["4.12.54 inferred", "4.13.38 inferred", "4.14.17 inferred", "4.15.2 inferred", "4.16.0"]
match:
  - panic: [send on closed channel, getMemberHealth]
    namespace: openshift-etcd-operator
    pod: etcd-operator*
cause: >-
  When a health check times out, the operator closes the channel for its results. If a member responds after that, the operator
  writes to the closed channel and crashes. The crash is a bug, but it also shows that a member was slow.
workaround:
  text: The operator restarts automatically. Find out which member responded late, and why.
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
source:
  wording: openshift/cluster-etcd-operator@e648668d05:pkg/etcdcli/health.go
  introduced_by:
    - openshift/cluster-etcd-operator@e648668d05
    - openshift/cluster-etcd-operator@a6fd05e995
  fixed_by:
    - openshift/cluster-etcd-operator@b93e518df9
    - openshift/cluster-etcd-operator@0079bc0cf8
    - openshift/cluster-etcd-operator@c40d710b42
    - openshift/cluster-etcd-operator@c9b9bec902
    - openshift/cluster-etcd-operator@7280e4f3b8
