format: 1
id: cvo-admin-ack-required
title: The next minor update needs an administrator's acknowledgement
class: misconfiguration
severity: info
product: openshift
match:
  - object: ClusterVersion.config.openshift.io
    condition: Upgradeable*=False
    says: AdminAckRequired
show: condition.message
# It blocks nothing until someone asks for a release of another stream.
critical_if: >-
  has(self.spec.desiredUpdate.version.extract('^(\\d+\\.\\d+)')) &&
  self.spec.desiredUpdate.version.extract('^(\\d+\\.\\d+)') != self.status.desired.version.extract('^(\\d+\\.\\d+)')
blocks_update: isMinorUpdate()
cause: >-
  In this release, an administrator must give an acknowledgement before the cluster can update to the next minor version. Patch
  updates and running workloads are not affected. {{ condition.message.orValue('') }}
workaround:
  text: >-
    Do the review that the message asks for. Then set the key of the gate to "true" in the ConfigMap admin-acks in
    openshift-config. The commands show the gates and which ones are acknowledged.
  commands:
    - oc get configmap admin-gates -n openshift-config-managed -o yaml
    - oc get configmap admin-acks -n openshift-config -o yaml
  untested: true
refs:
  - https://github.com/openshift/cluster-version-operator/blob/a1bf930103a77b25e99130644504c3fecdcc4c67/pkg/cvo/upgradeable.go
