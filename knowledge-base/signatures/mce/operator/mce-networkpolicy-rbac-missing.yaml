format: 1
id: mce-networkpolicy-rbac-missing
title: The engine's operator may not {{ verb }} the NetworkPolicy of the HyperShift add-on
summary: The engine's operator may not manage the NetworkPolicy of the HyperShift add-on
class: bug
severity: warning
product: mce
merged:
  - {branch: '5.0', ref: ACM-36083}
match:
  - log: >-
      regex:hypershift-addon-manager-network-policy\\*" is forbidden: User \S+:multicluster-engine-operator\\*"
      cannot (?P<verb>patch|delete) resource
    pod: multicluster-engine-operator-*
subjects:
  - log.pod
  - list('MultiClusterEngine.multicluster.openshift.io').gatheredOnly()
group_by: cluster
cause: >-
  The operator's role lacks the verbs patch and delete for NetworkPolicies, so it can neither reconcile nor switch
  off HyperShift. It may have affected only builds before a release.
workaround:
  text: Update the multicluster engine to a build that has the fix.
  untested: true
refs:
  - ACM-36083
  - ACM-36385
  - https://github.com/stolostron/backplane-operator/commit/55a3d91239f1f8207ddd2fc0ba24cdb85ae9eecf
  - https://github.com/stolostron/backplane-operator/commit/259514b73c71f5ecfc448a20354d8a12d9ca3b35
