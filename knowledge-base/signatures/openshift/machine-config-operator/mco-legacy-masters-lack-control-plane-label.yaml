format: 1
id: mco-legacy-masters-lack-control-plane-label
title: Control-plane nodes of this old cluster lack the control-plane role label
class: bug
severity: warning
confidence: possible
product: openshift
fixed_in: "4.19.14"
merged:
  - {branch: main, date: "2025-06-28", ref: OCPBUGS-58180}
  - {branch: "4.19", date: "2025-07-08", ref: OCPBUGS-58820}
  - {branch: "4.18", date: "2025-10-01", ref: OCPBUGS-62321}
  - {branch: "4.17", date: "2025-10-25", ref: OCPBUGS-63540}
  - {branch: "4.16", date: "2025-10-25", ref: OCPBUGS-63553}
match:
  - where: >-
      inRange(cluster.installedVersion, '<4.12') && inRange(cluster.updatingTo.orValue(cluster.version), '>=4.19
      <4.19.14')
  - object: Node
    where: >-
      'node-role.kubernetes.io/master' in self.labels && !('node-role.kubernetes.io/control-plane' in self.labels)
show: node.labels['node-role.kubernetes.io/master']
group_by: cluster
latent: true
critical_if: inRange(cluster.updatingTo, '>=4.19.12 <4.19.14')
cause: >-
  This cluster was installed as {{ cluster.installedVersion }}, when control-plane nodes got only the master role, and
  no update added the newer one. The update to 4.19.12 or 4.19.13 relies on it.
workaround:
  text: Add the label node-role.kubernetes.io/control-plane, with an empty value, to each control-plane node.
  commands:
    - oc get node {{ node.name }} --show-labels
  risk: Workloads that select this label can then be scheduled on the node.
refs:
  - OCPBUGS-62114
  - OCPBUGS-58180
  - OCPBUGS-58820
  - OCPBUGS-62321
  - OCPBUGS-63540
  - OCPBUGS-63553
  - MCO-1890
  - https://github.com/openshift/machine-config-operator/pull/5147
  - https://github.com/openshift/machine-config-operator/pull/5168
  - https://github.com/openshift/machine-config-operator/pull/5314
  - https://github.com/openshift/machine-config-operator/pull/5375
  - https://github.com/openshift/machine-config-operator/pull/5376
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.13-MachineConfigNodesV1AlphaControlPlaneLabels.yaml
