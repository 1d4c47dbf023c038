format: 1
id: mco-rendered-config-missing
title: A node needs a rendered MachineConfig that does not exist
class: misconfiguration
severity: warning
product: openshift
match:
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says:
          - 'machineconfig.machineconfiguration.openshift.io "rendered-<suffix>" not found'
          - 'bootstrap generated MC rendered-<suffix> and in-cluster generated MC <_> for this node do not match'
          - 'bootstrap generated MC rendered-<suffix> does not match in-cluster MC'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
      - log:
          - 'machineconfig.machineconfiguration.openshift.io "rendered-<suffix>" not found'
          - 'bootstrap generated MC rendered-<suffix> and in-cluster generated MC <_> for this node do not match'
          - 'bootstrap generated MC rendered-<suffix> does not match in-cluster MC'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
  - where: >-
      lookup('MachineConfig.machineconfiguration.openshift.io', '', 'rendered-' + suffix) == null
subjects: [object, log.node, "ref('MachineConfig.machineconfiguration.openshift.io', '', 'rendered-' + suffix)"]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  The daemon needs rendered-{{ suffix }} to know what is on its node, and cannot continue without it. On a running cluster,
  someone has deleted it. On a new cluster, the bootstrap machine and the cluster rendered different configurations from their
  inputs.
workaround:
  text: >-
    Compare the node's currentConfig and desiredConfig annotations with the rendered configurations that exist. The missing name
    may also come from the node's disk. Restore a deleted MachineConfig from a backup. On a new cluster, look for what changed
    between bootstrap and first boot.
  commands:
    - oc get machineconfigs
    - oc describe node {{ host }}
  untested: true
refs:
  - https://github.com/openshift/machine-config-operator/issues/2010
  - https://github.com/okd-project/okd/issues/87
