format: 1
id: update-vm-cannot-migrate
title: VM {{ self.namespace }}/{{ self.name }} must migrate during a drain, but cannot
summary: A VM must migrate during a drain, but cannot
class: misconfiguration
severity: warning
product: virtualization
only_for: preflight
match:
  - object: VirtualMachineInstance.kubevirt.io
    condition: LiveMigratable=False
    where: >-
      updateDrainsNodes() && !(self.status.phase in ['Succeeded', 'Failed'])
      && (has(self.spec.evictionStrategy) ? self.spec.evictionStrategy == 'LiveMigrate'
      : list('KubeVirt.kubevirt.io').exists(k, k.spec.configuration.evictionStrategy == 'LiveMigrate'))
blocks_update: true
cause: KubeVirt refuses to evict the VM, so the update would get stuck on its node. {{ message.orValue('') }}
workaround:
  text: Stop the VM during the update, fix what prevents the migration, or set its eviction strategy to LiveMigrateIfPossible.
  commands: oc describe vmi {{ self.name }} -n {{ self.namespace }}
