format: 1
id: cvo-multiarch-no-available-updates
title: A multi-architecture cluster is offered only its current version as an update
class: bug
severity: warning
confidence: likely
product: openshift
affected: ">=4.18 <4.22"
# The release notes list the fix under 4.21.1, but it was merged weeks before 4.21.0 was cut.
fixed_in: ["4.18.37", "4.19.24", "4.20.11", "4.21.0 inferred"]
match:
  - object: ClusterVersion.config.openshift.io
    where: >-
      self.spec.desiredUpdate.architecture == 'Multi' && size(self.status.availableUpdates) > 0 &&
      self.status.availableUpdates.all(u, u.version == self.status.desired.version)
  # The same offer is right while the move to the multi-architecture release is still to come, or under way.
  - where: >-
      !has(cluster.updatingTo) && !self.isTrue('Progressing') && self.status.history.first().state != 'Partial' &&
      !self.conditionOf('ReleaseAccepted').message.matches('architecture="(amd64|arm64|ppc64le|s390x)"')
latent: true
cause: >-
  The operator compares "multi" with "Multi" and treats them as different. So it assumes that the migration to the
  multi-architecture release is still pending, and offers that migration instead of the real updates.
workaround:
  text: No workaround is known. Confirm that the running release is already the multi-architecture one.
  commands:
    - oc adm release info -o jsonpath='{.metadata.metadata}'
  untested: true
refs:
  - OCPBUGS-57646
  - OCPBUGS-70180
  - OCPBUGS-70181
  - OCPBUGS-70182
  - https://github.com/openshift/cluster-version-operator/pull/1255
source:
  wording:
    - openshift/cluster-version-operator@75706cdea1:pkg/cvo/availableupdates.go
    - openshift/cluster-version-operator@75706cdea1:pkg/cincinnati/cincinnati.go
  introduced_by: openshift/cluster-version-operator@75706cdea1
  fixed_by:
    - openshift/cluster-version-operator@60cff2fb7f
    - openshift/cluster-version-operator@73583cd498
    - openshift/cluster-version-operator@842a2ac226
    - openshift/cluster-version-operator@f72d7e2c7d
