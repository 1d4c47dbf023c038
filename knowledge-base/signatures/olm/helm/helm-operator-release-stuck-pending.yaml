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
  An earlier Helm action never finished, so the newest record of the release is still pending and Helm refuses
  to start another. In one report the action had failed for lack of RBAC rights.
workaround:
  text: Find the pending release, and look in the operator's log for what stopped the first action.
  commands: oc get secrets -A -l 'owner=helm,status in (pending-install,pending-upgrade,pending-rollback)'
  untested: true
refs:
  - https://github.com/mittwald/harbor-operator/issues/83
  - https://github.com/operator-framework/helm-operator-plugins/issues/462
  - https://github.com/operator-framework/operator-sdk/issues/6254
