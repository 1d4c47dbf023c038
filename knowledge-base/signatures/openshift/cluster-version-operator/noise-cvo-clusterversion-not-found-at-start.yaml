format: 1
id: noise-cvo-clusterversion-not-found-at-start
title: The cluster version operator could not find ClusterVersion at startup
class: noise
severity: info
product: openshift
match:
  - log: Unable to get ClusterVersion, err=clusterversion.config.openshift.io "version" not found
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
  - object: ClusterVersion.config.openshift.io
group_by: cluster
cause: >-
  Just after it starts, the operator reads a cache that has not been filled yet. The ClusterVersion exists, and the next
  attempt finds it. Upgradeable can be False for a moment for the same reason.
fix: A fix was merged into main on 2022-12-13.
refs:
  - OCPBUGS-1443
  - https://github.com/openshift/cluster-version-operator/pull/874
