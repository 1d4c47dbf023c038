format: 1
id: azure-availability-set-fault-domains
title: New Azure Machines fail because the machine API tries to change their availability set
class: bug
severity: warning
product: openshift
affected: [">=4.15.48 <4.16", ">=4.16.38 <4.17", ">=4.17.17 <4.19"]
fixed_in: ["4.15.52", "4.16.42", "4.17.32", "4.18.16", "4.19.0"]
match:
  - object: Machine.machine.openshift.io
    says: AvailabilitySetsClient#CreateOrUpdate<...>Changing property 'platformFaultDomainCount' is not allowed
group_by: "{{ owner(self).orValue(self) }}"
cause: >-
  In a region without zones, each MachineSet has an availability set. The affected releases request as many fault domains as the
  region has, even for a set that an earlier release created with a different number. Azure does not allow that change, so the
  MachineSet cannot scale up.
workaround:
  text: >-
    Update to a fixed release, and then replace the failed Machines. Until then, a MachineSet with a new name should
    work, because it gets a new availability set. This is inferred from the code.
  commands: oc get machinesets.machine.openshift.io,machines.machine.openshift.io -n openshift-machine-api
  untested: true
refs:
  - OCPBUGS-56380
  - OCPBUGS-56653
  - OCPBUGS-56654
  - OCPBUGS-56655
  - OCPBUGS-56656
  - OCPBUGS-56657
  - OCPCLOUD-2975
  - https://github.com/openshift/machine-api-provider-azure/pull/148
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.18.15-NonZonalAzureMachineSetScaling.yaml
source:
  wording: openshift/machine-api-provider-azure@62f62f7a0b:pkg/cloud/azure/services/availabilitysets/availabilitysets.go
  introduced_by: openshift/machine-api-provider-azure@06e2dc0ade
  fixed_by:
    - openshift/machine-api-provider-azure@edb2a00115
    - openshift/machine-api-provider-azure@249e31eba6
    - openshift/machine-api-provider-azure@390bef0340
    - openshift/machine-api-provider-azure@4018b36429
    - openshift/machine-api-provider-azure@d836fece4c
    - openshift/machine-api-provider-azure@9f1015edb8
  unchecked: The wording is Azure's answer to this call, and was taken from public reports of other clients.
