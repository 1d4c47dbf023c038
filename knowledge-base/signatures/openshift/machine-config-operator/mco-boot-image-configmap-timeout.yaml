format: 1
id: mco-boot-image-configmap-timeout
title: The machine config operator is degraded because its boot image controller waited only 15 minutes
class: bug
severity: warning
product: openshift
affected: ">=4.17 <4.19"
fixed_in: ["4.17.34 inferred", "4.18.18 inferred", "4.19.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    condition: Degraded=True
    says: timed out waiting for coreos-bootimages config map
  # Then the wait has a real reason, which must stay the root.
  - where: >-
      !list('MachineConfigPool.machineconfiguration.openshift.io').gatheredOnly().exists(p, p.name == 'master' &&
      p.isTrue('Degraded'))
cause: >-
  The ConfigMap coreos-bootimages gets the new version only after a control plane node has been updated. The boot image
  controller waits 15 minutes for that and then reports a failure, although a slow update is not an error.
workaround:
  text: >-
    Check that the master pool is making progress. The condition should clear when one of its nodes has been updated.
  commands:
    - oc get machineconfigpool master
    - oc get machineconfiguration cluster -o yaml
  untested: true
refs:
  - OCPBUGS-56211
  - OCPBUGS-56445
  - OCPBUGS-56823
  - OCPBUGS-56976
  - https://github.com/openshift/machine-config-operator/pull/5051
  - https://github.com/openshift/machine-config-operator/pull/5085
  - https://github.com/openshift/machine-config-operator/pull/5101
source:
  wording: openshift/machine-config-operator@6968535ff1:pkg/controller/machine-set-boot-image/machine_set_boot_image_controller.go
  introduced_by: openshift/machine-config-operator@6968535ff1
  fixed_by:
    - openshift/machine-config-operator@a745fccf5f
    - openshift/machine-config-operator@d7190b4e5d
    - openshift/machine-config-operator@72398e9431
    - openshift/machine-config-operator@ca153699ae
