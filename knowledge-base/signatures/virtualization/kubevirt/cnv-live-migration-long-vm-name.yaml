format: 1
id: cnv-live-migration-long-vm-name
title: VM {{ migration.spec.vmiName }} fails to migrate, and its name has over 47 characters
summary: A VM fails to migrate, and its name has over 47 characters
class: bug
severity: warning
confidence: possible
product: virtualization
affected: ">=4.14"
match:
  - object: VirtualMachineInstanceMigration.kubevirt.io
    as: migration
    where: self.status.phase == 'Failed' && size(self.spec.vmiName) > 47
  - not:
      - object: VirtualMachineInstanceMigration.kubevirt.io
        namespace: '{{ migration.namespace }}'
        as: later
        where: >-
          later.spec.vmiName == migration.spec.vmiName && later.status.phase == 'Succeeded' && later.metadata.creationTimestamp
          > migration.metadata.creationTimestamp
group_by: '{{ migration.namespace }}/{{ migration.spec.vmiName }}'
cause: >-
  The release notes up to 4.22 say that live migration fails for names this long, without saying why. The migration
  may still have failed for another reason.
workaround:
  text: Check the migration's events for other causes. Then try a VM with a shorter name.
  commands: oc describe vmim {{ migration.name }} -n {{ migration.namespace }}
  untested: true
refs:
  - CNV-61066
  - https://github.com/openshift/openshift-docs/blob/a08c01073a134c31dbc0698a81a1d0862c211620/virt/release_notes/virt-4-20-release-notes.adoc
  - https://github.com/openshift/openshift-docs/pull/100148
source:
  wording: openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.20/virt/release_notes/virt-4-20-release-notes.txt
  unchecked: >-
    The release notes name no error and no fix, and the lower bound rests on the linked change to the 4.14 notes.
