format: 1
id: mco-boot-image-aws-region-missing
title: The boot image update fails because the release has no AMI for {{ region }}
summary: The boot image update fails because the release has no AMI for the cluster's region
class: bug
severity: warning
product: openshift
affected: ">=4.17 <4.19"
fixed_in: ["4.17.29", "4.18.12", "4.19.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    condition: Degraded=True
    says: 'regex:failed to get AMI for region (?P<region>[a-z0-9-]+): .*No AWS images in region'
cause: >-
  The release lists no boot image for the AWS region {{ region }}, which can happen on OKD. The boot image controller treats
  this as an error and marks the operator as degraded.
workaround:
  text: >-
    Update to a release with the fix. Until then, disabling boot image updates in the MachineConfiguration named cluster should
    clear the condition. New machines then keep booting the old image.
  commands:
    - oc get machineconfiguration cluster -o yaml
  untested: true
fix: >-
  The first fixed releases put the AMI of us-east-1 into the MachineSet instead, although an AMI works only in its own region.
  Prefer 4.17.36, 4.18.20, 4.19.3 (inferred) or later, which do not change such a MachineSet (OCPBUGS-58219, OCPBUGS-58044,
  OCPBUGS-57930).
refs:
  - OCPBUGS-55231
  - OCPBUGS-55290
  - OCPBUGS-55490
  - https://github.com/openshift/machine-config-operator/pull/4995
  - https://github.com/openshift/machine-config-operator/pull/5000
  - https://github.com/openshift/machine-config-operator/pull/5020
source:
  wording: openshift/machine-config-operator@9c7a000be0:pkg/controller/machine-set-boot-image/platform_helpers.go
  introduced_by: openshift/machine-config-operator@9c7a000be0
  fixed_by:
    - openshift/machine-config-operator@57275dcc13
    - openshift/machine-config-operator@b927430d6b
    - openshift/machine-config-operator@ae7f1c03d9
