format: 1
id: cnv-pdb-at-limit-noise
title: PodDisruptionBudgetAtLimit fires for the PodDisruptionBudgets of migratable VMs
class: noise
severity: info
product: virtualization
match:
  - alert: PodDisruptionBudgetAtLimit
    where: >-
      self.labels.poddisruptionbudget.startsWith('kubevirt-disruption-budget-') || owner(ref('PodDisruptionBudget.policy',
      self.namespace, self.labels.poddisruptionbudget)).kind == 'VirtualMachineInstance'
group_by: cluster
cause: >-
  KubeVirt gives each such VM a PodDisruptionBudget that allows no disruptions, so that a drain migrates the VM instead of
  stopping it. Being at the limit is expected.
workaround:
  text: Silence the alert only for these PodDisruptionBudgets.
refs:
  - BZ-2026733
  - https://github.com/openshift/openshift-docs/blob/03da4b1be8f28c183c498aa4b43215e01788c628/virt/virt-4-11-release-notes.adoc
