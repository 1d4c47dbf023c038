format: 1
id: kubevirt-vmi-not-migratable-blocks-drain
title: VM {{ name }} must migrate during a drain, but cannot
summary: A VM must migrate during a drain, but cannot
class: misconfiguration
severity: warning
product: virtualization
match:
  - any:
      - all:
          - log: VMI <name> is configured with an eviction strategy but is not live-migratable
            pod:
              - machine-config-*
              - machine-api-*
              - '*maintenance*'
          - let:
              vmi: list('VirtualMachineInstance.kubevirt.io').gatheredOnly().find(v, v.name == name)
          - where: '!vmi.isTrue(''LiveMigratable'')'
      - all:
          - object: VirtualMachineInstance.kubevirt.io
            as: vmi
            condition: LiveMigratable=False
            where: >-
              self.spec.evictionStrategy == 'LiveMigrate' && !(self.status.phase in ['Succeeded', 'Failed']) && ref('Node',
              '', self.status.nodeName).spec.unschedulable
          - let:
              name: vmi.name
group_by: '{{ name }}'
show: vmi.conditionOf('LiveMigratable')
subjects: >-
  [vmi, has(vmi.status.nodeName) ? ref('Node', '', vmi.status.nodeName) : has(vmi) ? null : log.pod].filter(o, has(o))
cause: >-
  The VM's eviction strategy is LiveMigrate, so KubeVirt refuses to evict it. But its storage or network does not allow a live
  migration. {{ vmi.conditionOf('LiveMigratable').message.orValue('') }}
workaround:
  text: >-
    Fix the problem that the VM's LiveMigratable condition reports, or choose an eviction strategy that shuts the VM down.
  commands: oc get vmi -A -o wide
refs:
  - https://github.com/kubevirt/monitoring/blob/main/docs/runbooks/VMCannotBeEvicted.md
