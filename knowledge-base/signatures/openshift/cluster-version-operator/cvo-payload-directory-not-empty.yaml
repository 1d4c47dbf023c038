format: 1
id: cvo-payload-directory-not-empty
title: The release cannot be downloaded because an interrupted attempt left files behind
class: bug
severity: critical
product: openshift
merged:
  - {branch: main, date: "2022-04-04", ref: BZ-2070805}
  - {branch: "4.10", date: "2022-05-09", ref: BZ-2080058}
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
# The pod of a failed attempt outlives a later one that worked.
info_if: >-
  !has(clusterVersion) && ref('ClusterVersion.config.openshift.io', '', 'version').isTrue('ReleaseAccepted') &&
  age(log.last) > duration('1h')
cause: >-
  An earlier download of this release stopped halfway and left a partly filled folder under /etc/cvo/updatepayloads on
  the node. Later attempts do not clear it first, so each fails in the same way and the update never starts.
workaround:
  text: >-
    No workaround is documented. The log line names the folder that is in the way; look at it on the node that ran the
    pod.
  commands:
    - oc debug node/{{ log.node.name }} -- chroot /host ls -l /etc/cvo/updatepayloads
  untested: true
refs:
  - BZ-2070805
  - BZ-2080058
  - https://github.com/openshift/cluster-version-operator/pull/760
  - https://github.com/openshift/cluster-version-operator/pull/769
