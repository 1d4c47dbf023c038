format: 1
id: mco-machineset-arch-annotation
title: The boot image update fails on a MachineSet whose autoscaler annotation has several labels
class: bug
severity: warning
product: openshift
# 4.16 has the same flaw, but does not degrade the operator for it.
affected: ">=4.17 <4.20"
fixed_in: ["4.17.43", "4.18.27", "4.19.9", "4.20.0"]
match:
  # Only a valid architecture with more labels after it is this bug.
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    says: 'regex:invalid architecture value found in annotation: .*kubernetes\.io/arch=(?:amd64|arm64|ppc64le|s390x),'
  - object: MachineSet.machine.openshift.io
    where: self.annotations['capacity.cluster-autoscaler.kubernetes.io/labels'].matches('kubernetes.io/arch=\\w+,')
    optional: true
group_by: cluster
cause: >-
  To choose a boot image, the operator reads the architecture from the annotation
  capacity.cluster-autoscaler.kubernetes.io/labels. It treats everything after "kubernetes.io/arch=" as the architecture, so a
  valid list of labels is rejected and the operator becomes degraded. This affects AWS and GCP.
workaround:
  text: >-
    Update to a release with the fix. Until then, leaving only the kubernetes.io/arch label in the annotation avoids the error,
    but the autoscaler then does not have the other labels when it scales from zero.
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
source:
  wording: openshift/machine-config-operator@fb14802c63:pkg/controller/machine-set-boot-image/machine_set_boot_image_controller.go
  introduced_by: openshift/machine-config-operator@fb14802c63
  fixed_by:
    - openshift/machine-config-operator@cf0a0a369c
    - openshift/machine-config-operator@103a451c28
    - openshift/machine-config-operator@6027b8f9be
    - openshift/machine-config-operator@61472d423a
