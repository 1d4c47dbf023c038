format: 1
id: cvo-multiarch-no-available-updates
title: A multi-architecture cluster is offered no update but its own version
class: bug
severity: warning
confidence: likely
product: openshift
merged:
  - {branch: main, date: "2025-11-27", ref: OCPBUGS-57646}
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
  The operator compares "multi" with "Multi" and finds them different. It therefore thinks that the move to the
  multi-architecture release is still pending, and offers that move in place of the real updates.
workaround:
  text: No workaround is known. Confirm that the running release is already the multi-architecture one.
  commands:
    - oc adm release info -o jsonpath='{.metadata.metadata}'
  untested: true
refs:
  - OCPBUGS-57646
  - https://github.com/openshift/cluster-version-operator/pull/1255
