format: 1
id: mco-machineset-arch-annotation
title: The boot image update fails on a MachineSet whose autoscaler annotation holds several labels
class: bug
severity: warning
product: openshift
fixed_in: "4.19.9"
merged:
  - {branch: main, date: "2025-08-07", ref: OCPBUGS-60119}
  - {branch: "4.19", date: "2025-08-11", ref: OCPBUGS-60224}
  - {branch: "4.18", date: "2025-10-21", ref: OCPBUGS-63346}
  - {branch: "4.17", date: "2025-10-22", ref: OCPBUGS-63364}
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: machine-config
        says: "invalid architecture value found in annotation: <value>"
      # The ClusterOperator repeats this condition, so a bundle without the MachineConfiguration lacks nothing.
      - all:
          - where: present(ref('MachineConfiguration.operator.openshift.io', '', 'cluster'))
          - object: MachineConfiguration.operator.openshift.io
            name: cluster
            says: "invalid architecture value found in annotation: <value>"
  - object: MachineSet.machine.openshift.io
    where: self.annotations['capacity.cluster-autoscaler.kubernetes.io/labels'].contains(',')
    optional: true
  - where: value.contains(',') || has(machineSet)
group_by: cluster
critical_if: has(cluster.updatingTo)
cause: >-
  To choose a boot image, the operator reads the architecture from the annotation
  capacity.cluster-autoscaler.kubernetes.io/labels. It takes the whole value for one label, so a valid list of several
  is rejected and the operator degrades. This concerns AWS and GCP.
workaround:
  text: >-
    Update to a release with the fix. Until then, leaving only the kubernetes.io/arch label in the annotation avoids the
    error, but the autoscaler then lacks the other labels when it scales from zero.
  commands:
    - oc get machineset {{ machineSet.name }} -n openshift-machine-api -o yaml
  untested: true
refs:
  - OCPBUGS-60119
  - OCPBUGS-60224
  - OCPBUGS-63346
  - OCPBUGS-63364
  - MCO-1834
  - https://github.com/openshift/machine-config-operator/pull/5222
  - https://github.com/openshift/machine-config-operator/pull/5227
  - https://github.com/openshift/machine-config-operator/pull/5366
  - https://github.com/openshift/machine-config-operator/pull/5368
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.8-InvalidArchitectureValueOfMachinesetsAnnotation.yaml
