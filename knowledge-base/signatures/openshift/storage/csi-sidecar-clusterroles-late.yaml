format: 1
id: csi-sidecar-clusterroles-late
title: A CSI driver operator is waiting for the shared sidecar ClusterRoles
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2023-07-19', ref: OCPBUGS-16265}
match:
  - object: ClusterOperator.config.openshift.io
    name: storage
    condition: Degraded=True
    says: '"openshift-csi-main-attacher-role" not found'
cause: >-
  The release creates these roles much later than the driver operator that binds them, and an installation can time
  out in between.
workaround:
  text: Check whether the role exists by now. If so, the operator should recover unaided.
  commands:
    - oc get clusterrole openshift-csi-main-attacher-role
  untested: true
refs:
  - OCPBUGS-16265
  - https://github.com/openshift/cluster-storage-operator/pull/386
