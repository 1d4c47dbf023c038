format: 1
id: cvo-version-pod-read-only-scc
title: The release cannot be downloaded because its pod got an SCC with a read-only root
class: bug
severity: critical
product: openshift
merged:
  - {branch: main, date: "2022-07-30", ref: BZ-2110590}
  - {branch: "4.11", date: "2022-08-16", ref: BZ-2114602}
  - {branch: "4.10", date: "2022-08-19", ref: OCPBUGS-233}
match:
  - log: "mv: cannot remove '/manifests/<...>Read-only file system"
    namespace: openshift-cluster-version
    pod: version-*
  - object: ClusterVersion.config.openshift.io
    condition: [ReleaseAccepted, Failing]
    says: Unable to download and prepare the update
    optional: true
subjects: [log.pod, clusterVersion]
group_by: cluster
# The pod of a failed attempt outlives a later one that worked.
info_if: >-
  !has(clusterVersion) && ref('ClusterVersion.config.openshift.io', '', 'version').isTrue('ReleaseAccepted') &&
  age(log.last) > duration('1h')
show: log.pod.annotations['openshift.io/scc']
cause: >-
  The pod that unpacks the release does not say that it needs a writable root file system, so admission was free to give
  it an SCC that sets readOnlyRootFilesystem. It then cannot move the manifests, and the update never starts.
workaround:
  text: >-
    Look at the SCC in the pod's openshift.io/scc annotation, and at why it outranks the built-in ones (its priority).
  commands:
    - oc get scc {{ log.pod.annotations['openshift.io/scc'] }} -o yaml
  untested: true
refs:
  - BZ-2110590
  - BZ-2114602
  - OCPBUGS-233
  - https://github.com/openshift/cluster-version-operator/pull/807
  - https://github.com/openshift/cluster-version-operator/pull/811
  - https://github.com/openshift/cluster-version-operator/pull/824
