format: 1
id: mco-bootstrap-render-image-policy
title: Control-plane nodes booted with a configuration that lacks the ClusterImagePolicy
class: bug
severity: critical
confidence: likely
product: openshift
merged:
  - {branch: main, date: "2024-08-05", ref: OCPBUGS-37770}
match:
  - where: cluster.installing && !inRange(cluster.version, '>=4.18')
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says:
          - 'machineconfig.machineconfiguration.openshift.io "rendered-<suffix>" not found'
          - 'missing MachineConfig rendered-<suffix>'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
        generic: true
      - log:
          - 'machineconfig.machineconfiguration.openshift.io "rendered-<suffix>" not found'
          - 'missing MachineConfig rendered-<suffix>'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
        generic: true
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
  - where: >-
      suffix.startsWith('master-') && !present(ref('MachineConfig.machineconfiguration.openshift.io', '', 'rendered-' +
      suffix))
  - object: ClusterImagePolicy.config.openshift.io
subjects: [object, log.node]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
cause: >-
  With a tech-preview feature set, the release brings a ClusterImagePolicy. The bootstrap machine rendered the first
  configuration without it and the cluster renders one with it, so their names differ. The nodes look for the first,
  which the cluster never creates, and the installation cannot finish.
workaround:
  text: No workaround is known. Install again from a release that has the fix.
  untested: true
refs:
  - OCPBUGS-37770
  - https://github.com/openshift/cluster-version-operator/pull/1076
