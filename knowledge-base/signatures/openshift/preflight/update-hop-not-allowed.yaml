format: 1
id: update-hop-not-allowed
title: The update from {{ cluster.version }} to {{ cluster.target }} {{ fault.what }}
summary: The cluster cannot update to that release in one step
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
table:
  - what: skips a minor release
    advice: Update to each minor release in order. In an update between two EUS releases, only the workers can skip the release in between.
    when: minorOf(cluster.target) - minorOf(cluster.version) > 1
  - what: is a downgrade
    advice: Choose a later release. OpenShift does not support downgrades.
    when: >-
      minorOf(cluster.target) < minorOf(cluster.version)
      || !isMinorUpdate() && patchOf(cluster.target) < patchOf(cluster.version)
  - what: changes nothing
    advice: Choose a later release.
    when: cluster.target == cluster.version
match:
  - object: ClusterVersion.config.openshift.io
  - let:
      fault: table.first()
  - where: has(fault)
show: self.status.desired.version
blocks_update: true
cause: A cluster can update only to a later release of the same minor version, or of the next minor version.
workaround:
  text: "{{ fault.advice }}"
  commands: oc adm upgrade
