format: 1
id: cvo-payload-directory-not-empty
title: The release cannot be downloaded because an interrupted attempt left files behind
class: bug
severity: critical
product: openshift
affected: "<4.11"
fixed_in: ["4.10.15 inferred", "4.11.0 inferred"]
match:
  - log: "/etc/cvo/updatepayloads/<...>unable to remove target: Directory not empty"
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
cause: >-
  An earlier download of this release stopped halfway and left an incomplete directory under /etc/cvo/updatepayloads on the
  node. Later attempts do not remove it first, so they all fail in the same way and the update never starts.
workaround:
  text: >-
    No workaround is documented. The log line shows the directory that blocks the download. Check that directory on the node
    that ran the pod.
  commands:
    - oc debug node/{{ log.node.name }} -- chroot /host ls -l /etc/cvo/updatepayloads
  untested: true
refs:
  - BZ-2070805
  - BZ-2080058
  - https://github.com/openshift/cluster-version-operator/pull/760
  - https://github.com/openshift/cluster-version-operator/pull/769
source:
  wording: openshift/cluster-version-operator@779b102a55:pkg/cvo/updatepayload.go
  fixed_by:
    - openshift/cluster-version-operator@779b102a55
    - openshift/cluster-version-operator@76f188564f
    - openshift/cluster-version-operator@4e074889fc
    - openshift/cluster-version-operator@0472990dc4
  unchecked: >-
    The wording is that of mv, as the message of the first fix quotes it. Every release branch since 4.1 moves the files
    in this way.
