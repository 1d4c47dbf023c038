format: 1
id: cnv-vnuma-migration-topology-none
title: The vNUMA VM {{ vmi.name }} fails to migrate, possibly because the topology manager policy is none
summary: A vNUMA VM fails to migrate, possibly because the topology manager policy is none
class: bug
severity: warning
confidence: possible
product: virtualization
# Only the release notes of 4.20 list it.
affected: "4.20"
match:
  - object: VirtualMachineInstanceMigration.kubevirt.io
    as: migration
    where: self.status.phase == 'Failed'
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
    where: has(self.spec.domain.cpu.numa)
  # KubeletConfigs are only in the default must-gather. With none to read, the policy is unknown and this is a note.
  - object: KubeletConfig.machineconfiguration.openshift.io
    where: self.spec.kubeletConfig.topologyManagerPolicy == 'none'
    optional: true
  - object: KubeletConfig.machineconfiguration.openshift.io
    as: anyConfig
    optional: true
  - where: has(kubeletConfig) || !has(anyConfig)
info_if: '!has(kubeletConfig)'
subjects:
  - migration
  - vmi
group_by: '{{ migration.namespace }}/{{ migration.spec.vmiName }}'
cause: >-
  If the kubelet's topologyManagerPolicy is none, the target pod can get NUMA cells that conflict with those of the
  guest. The 4.20 release notes list the problem. The migration may still have failed for another reason.
workaround:
  text: >-
    Check the KubeletConfig that covers the nodes of the VM. If its topologyManagerPolicy is none, set it to best-effort
    or single-numa-node, which reboots those nodes.
  commands: oc get kubeletconfigs -o yaml
refs:
  - CNV-70330
  - https://github.com/openshift/openshift-docs/blob/a08c01073a134c31dbc0698a81a1d0862c211620/virt/release_notes/virt-4-20-release-notes.adoc
source:
  wording: openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.20/virt/release_notes/virt-4-20-release-notes.txt
  unchecked: >-
    The release notes are the only public source, and they name no error and no fix.
