format: 1
id: helm-operator-release-stuck-pending
title: An operator's Helm release is stuck in a pending state
class: environment
severity: warning
product: olm
match:
  - log: another operation (install/upgrade/rollback) is in progress
    count: 3
    where: "!has(self.first) || self.last - self.first >= duration('2m')"
cause: >-
  An earlier Helm action never finished, so the newest record of the release is still pending and Helm refuses to start another.
  In one bug report, the action had failed because of missing RBAC permissions.
workaround:
  text: Find the pending release, and check in the operator's log what stopped the first action.
  commands: oc get secrets -A -l 'owner=helm,status in (pending-install,pending-upgrade,pending-rollback)'
  untested: true
refs:
  - https://github.com/mittwald/harbor-operator/issues/83
  - https://github.com/operator-framework/helm-operator-plugins/issues/462
  - https://github.com/operator-framework/operator-sdk/issues/6254
