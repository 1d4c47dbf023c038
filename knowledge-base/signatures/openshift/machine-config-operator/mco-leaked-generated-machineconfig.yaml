format: 1
id: mco-leaked-generated-machineconfig
title: The left-over MachineConfig {{ generated }} stalls the update
summary: A left-over MachineConfig stalls the update
class: bug
severity: critical
confidence: possible
product: openshift
fixed_in: ["4.11.33", "4.12.8", "4.13.0-rc.0"]
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    says: controller version mismatch for <generated> expected
    where: generated.matches('^99-.+-generated-(kubelet|containerruntime)')
    generic: true
  - let:
      leftover: ref('MachineConfig.machineconfiguration.openshift.io', '', generated)
  # Nothing will generate it again: no config claims it in a finalizer, or owns it and no other.
  - where: >-
      ![list('KubeletConfig.machineconfiguration.openshift.io').gatheredOnly(),
      list('ContainerRuntimeConfig.machineconfiguration.openshift.io').gatheredOnly()].flatten().exists(c, generated in
      c.metadata.finalizers || list('MachineConfig.machineconfiguration.openshift.io').gatheredOnly().filter(m,
      m.metadata.ownerReferences.exists(r, r.kind == c.kind && r.name == c.name)).map(m, m.name) == [generated])
  # This is what tells the bug in a ticket.
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    says: regex:controller version mismatch for 99-\S+-generated-(?:kubelet|containerruntime)
    as: telltale
    optional: true
subjects: [clusterOperator, leftover]
cause: >-
  {{ generated }} was generated from a KubeletConfig or ContainerRuntimeConfig, but none in the bundle maintains it now.
  It keeps the version stamp of the old controller, so the operator never sees its pool as up to date.
workaround:
  text: >-
    Check whether its settings are still wanted and are provided by another MachineConfig, before you think of deleting
    it. Deleting it can reboot the nodes of its pool.
  commands:
    - oc get machineconfig {{ generated }} -o yaml
    - oc get kubeletconfigs,containerruntimeconfigs
  untested: true
refs:
  - OCPNODE-1502
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.12.7-leaked-machineconfig.yaml
