format: 1
id: cnv-sno-livemigrate-blocks-update
title: VM {{ vmi.name }} requires live migration and blocks the update of a single-node cluster
summary: A VM requires live migration and blocks the update of a single-node cluster
class: misconfiguration
severity: critical
confidence: likely
product: virtualization
match:
  - object: VirtualMachineInstance.kubevirt.io
    as: vmi
    where: self.spec.evictionStrategy == 'LiveMigrate' && !(self.status.phase in ['Succeeded', 'Failed'])
  - object: Node
    where: size(list('Node')) == 1 && (has(cluster.updatingTo) || self.spec.unschedulable)
subjects:
  - vmi
  - node
cause: >-
  The VM has evictionStrategy LiveMigrate, which it may have inherited from a template. There is no other node to migrate to, so
  the VM cannot be evicted.
workaround:
  text: Stop the VM during the update. Or remove evictionStrategy from the VM and restart it.
  commands: oc get vmi {{ vmi.name }} -n {{ vmi.namespace }} -o yaml
  untested: true
refs:
  - https://github.com/openshift/openshift-docs/blob/03da4b1be8f28c183c498aa4b43215e01788c628/virt/virt-4-11-release-notes.adoc
