format: 1
id: cnv-bridge-nad-blocks-migration
title: VMs on the cnv-bridge network {{ network.name }} fail to migrate after an update from 4.12
summary: VMs on a cnv-bridge network fail to migrate after an update from 4.12
class: bug
severity: warning
confidence: possible
product: virtualization
affected: ">=4.13"
match:
  - object: VirtualMachineInstanceMigration.kubevirt.io
    as: migration
    where: self.status.phase == 'Failed'
  # The history is in the default must-gather, so both gathers are needed.
  - where: >-
      cluster.history.exists(h, h.version.startsWith('4.12.'))
  - not:
      - object: VirtualMachineInstanceMigration.kubevirt.io
        namespace: '{{ migration.namespace }}'
        as: later
        where: >-
          later.spec.vmiName == migration.spec.vmiName && later.status.phase == 'Succeeded' && later.metadata.creationTimestamp
          > migration.metadata.creationTimestamp
  - object: VirtualMachineInstance.kubevirt.io
    as: vmi
    namespace: '{{ migration.namespace }}'
    name: '{{ migration.spec.vmiName }}'
  - object: NetworkAttachmentDefinition.k8s.cni.cncf.io
    as: network
    at: spec.config
    says: '"cnv-bridge"'
    generic: true
    where: >-
      vmi.spec.networks.exists(n, n.multus.networkName == self.namespace + '/' + self.name || (n.multus.networkName ==
      self.name && self.namespace == vmi.namespace))
subjects:
  - migration
  - vmi
  - network
group_by: '{{ network.namespace }}/{{ network.name }}'
cause: >-
  The network uses the CNI type cnv-bridge. The release notes say that live migrations fail with this type after an update from
  4.12, but not why. The migration may still have failed for another reason.
workaround:
  text: >-
    Change the type in spec.config from cnv-bridge to bridge. The release notes say to do this before the update. For a cluster
    that is already updated, read the linked solution.
  commands: oc get network-attachment-definitions {{ network.name }} -n {{ network.namespace }} -o yaml
refs:
  - CNV-38746
  - https://access.redhat.com/solutions/7069807
  - https://github.com/openshift/openshift-docs/blob/a08c01073a134c31dbc0698a81a1d0862c211620/virt/release_notes/virt-4-20-release-notes.adoc
source:
  wording: openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.20/virt/release_notes/virt-4-20-release-notes.txt
  unchecked: >-
    The release notes are the only public source, and they name no error and no fix.
