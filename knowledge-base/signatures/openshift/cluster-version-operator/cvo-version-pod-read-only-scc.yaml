format: 1
id: cvo-version-pod-read-only-scc
title: The release cannot be downloaded because its pod got an SCC with a read-only root file system
class: bug
severity: critical
product: openshift
affected: ">=4.10 <4.12"
fixed_in: ["4.10.30 inferred", "4.11.2 inferred", "4.12.0 inferred"]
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
# Once a release has been accepted, an old line is history.
info_if: >-
  !has(clusterVersion) && ref('ClusterVersion.config.openshift.io', '', 'version').isTrue('ReleaseAccepted') &&
  age(log.last) > duration('1h')
show: log.pod.annotations['openshift.io/scc']
cause: >-
  The pod that unpacks the release does not declare that it needs a writable root file system. So it was admitted with an SCC
  that sets readOnlyRootFilesystem. The pod then cannot move the manifests, and the update never starts.
workaround:
  text: >-
    Find the SCC in the pod's openshift.io/scc annotation. Check its priority to see why it was chosen instead of the default
    SCCs.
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
source:
  wording: openshift/cluster-version-operator@e56d8be656:pkg/cvo/updatepayload.go
  introduced_by: openshift/cluster-version-operator@539e944920
  fixed_by:
    - openshift/cluster-version-operator@e56d8be656
    - openshift/cluster-version-operator@0520e51509
    - openshift/cluster-version-operator@16f373ce89
  unchecked: >-
    The wording is that of mv, as the message of the fix quotes it. That message calls the 4.10 change to the namespace
    a likely origin, not a proven one.
