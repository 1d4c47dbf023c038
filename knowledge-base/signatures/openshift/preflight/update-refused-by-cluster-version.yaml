format: 1
id: update-refused-by-cluster-version
title: The cluster reports that it is not ready for a minor update
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - object: ClusterVersion.config.openshift.io
    condition: Upgradeable=False
    # Those have checks of their own.
    where: >-
      condition.reason != 'AdminAckRequired' && !self.spec.overrides.exists(o, o.unmanaged)
      && !list('ClusterOperator.config.openshift.io').gatheredOnly().exists(o, o.isFalse('Upgradeable'))
blocks_update: isMinorUpdate()
cause: "Its ClusterVersion has Upgradeable=False. Patch updates are still allowed. The condition says: {{ message.orValue(condition.reason) }}"
workaround:
  text: Fix the problem that the condition reports. Do not force the update.
  commands: oc adm upgrade
