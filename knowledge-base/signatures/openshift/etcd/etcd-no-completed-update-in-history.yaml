format: 1
id: etcd-no-completed-update-in-history
title: The etcd operator is Degraded because no update has ever completed
class: bug
severity: warning
product: control-plane
affected: ">=4.10.17 <4.11"
fixed_in: ["4.10.23 inferred", "4.11.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: etcd
    condition: Degraded=True
    says: no completed update was found in status history
  - where: "!cluster.history.exists(h, h.completed)"
cause: >-
  The operator takes the current version from a Completed entry in the ClusterVersion's history. There is no such entry. This
  happens, for example, when an update is started before the installation has finished. The message says nothing about the
  health of etcd itself.
workaround:
  text: No workaround is known. Find out why the first entry in the history did not complete.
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
source:
  wording: openshift/cluster-etcd-operator@3af75418c7:pkg/operator/upgradebackupcontroller/upgradebackupcontroller.go
  introduced_by: openshift/cluster-etcd-operator@3af75418c7
  fixed_by:
    - openshift/cluster-etcd-operator@97ddfe5971
    - openshift/cluster-etcd-operator@a2a2f9cda9
    - openshift/cluster-etcd-operator@4f1dca6106
  unchecked: >-
    The bug was merged minutes before 4.10.17 was cut, so it may have begun with 4.10.18.
