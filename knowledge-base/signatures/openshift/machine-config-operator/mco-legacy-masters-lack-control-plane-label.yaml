format: 1
id: mco-legacy-masters-lack-control-plane-label
title: The control plane nodes of this old cluster do not have the control-plane role label
class: bug
severity: warning
confidence: likely
product: openshift
affected: ">=4.19.10 <4.20"
fixed_in: ["4.19.14", "4.20.0 inferred"]
match:
  - where: inRange(cluster.installedVersion, '<4.12') && !inRange(cluster.updatingTo, '>=4.19.14')
  - object: Node
    where: >-
      'node-role.kubernetes.io/master' in self.labels && !('node-role.kubernetes.io/control-plane' in self.labels)
show: node.labels['node-role.kubernetes.io/master']
group_by: cluster
latent: true
critical_if: has(cluster.updatingTo)
cause: >-
  This cluster was installed with {{ cluster.installedVersion }}, when control plane nodes got only the master role. In 4.19.10
  to 4.19.13 the job machine-config-nodes-crd-cleanup runs only on nodes with the newer control-plane role, so the update can
  get stuck.
workaround:
  text: Add the label node-role.kubernetes.io/control-plane, with an empty value, to each control plane node.
  commands:
    - oc get node {{ node.name }} --show-labels
  risk: Workloads that select this label can then be scheduled on the node.
fix: From 4.16.52, 4.17.43 and 4.18.26 the Machine Config Operator adds the label automatically.
refs:
  - OCPBUGS-62114
  - OCPBUGS-62073
  - MCO-1890
  - https://github.com/openshift/machine-config-operator/pull/5299
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.13-MachineConfigNodesV1AlphaControlPlaneLabels.yaml
source:
  wording: openshift/machine-config-operator@366ecc0d61:install/0000_80_machine-config_00_v1alpha1-mcn-cleanup-job.yaml
  introduced_by: openshift/machine-config-operator@366ecc0d61
  fixed_by:
    - openshift/machine-config-operator@1e4bcd63e1
    - openshift/machine-config-operator@ff3c19a3d0
  unchecked: >-
    The published update risk names only 4.19.12 and 4.19.13. The two releases before them have the same job.
