format: 1
id: etcd-no-completed-update-in-history
title: The etcd operator is Degraded because no update has ever completed
class: bug
severity: warning
product: control-plane
merged:
  - {branch: main, date: "2022-07-01", ref: BZ-2097431}
  - {branch: "4.11", date: "2022-07-15", ref: BZ-2105146}
  - {branch: "4.10", date: "2022-07-08", ref: BZ-2105148}
match:
  - object: ClusterOperator.config.openshift.io
    name: etcd
    condition: Degraded
    says: no completed update was found in cluster version status history
  - where: "!cluster.history.exists(h, h.completed)"
critical_if: size(cluster.history) > 1
cause: >-
  The operator takes the current version from a Completed entry in the ClusterVersion's history, and there is none, as
  when an update is started before the installation has finished. The message says nothing about the health of etcd
  itself.
workaround:
  text: No workaround is known. Find out what kept the first entry of the history from completing.
  commands:
    - oc get clusterversion version -o jsonpath='{.status.history}'
  untested: true
refs:
  - BZ-2097431
  - BZ-2105146
  - BZ-2105148
  - https://github.com/openshift/cluster-etcd-operator/pull/857
  - https://github.com/openshift/cluster-etcd-operator/pull/877
  - https://github.com/openshift/cluster-etcd-operator/pull/878
