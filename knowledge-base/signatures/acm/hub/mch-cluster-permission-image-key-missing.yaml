format: 1
id: mch-cluster-permission-image-key-missing
title: The hub's upgrade cannot remove cluster-permission, which moved to the multicluster engine
class: bug
severity: critical
product: acm
merged:
  - {branch: '5.0', ref: ACM-34942}
match:
  - log: map has no entry for key "cluster_permission"
    pod: multiclusterhub-operator-*
subjects:
  - log.pod
  - list('MultiClusterHub.operator.open-cluster-management.io').gatheredOnly()
group_by: cluster
cause: >-
  The operator renders the component's old chart to learn what to delete. That chart needs an image key that the
  new CSV no longer has, so rendering fails. It may have affected only builds before a release.
workaround:
  text: Update ACM to a build that has the fix.
  untested: true
refs:
  - ACM-34942
  - https://github.com/stolostron/multiclusterhub-operator/commit/6fe7077a73a0d6a0b79bd721211dcae73bb95191
