format: 1
id: vsphere-csi-operator-unknown-vcenter-panic
title: The vSphere CSI driver operator crashes because a vCenter is missing from the cloud configuration
class: bug
severity: critical
product: openshift
affected: ">=4.17 <4.19"
fixed_in: ["4.17.20", "4.18.2", "4.19.0"]
match:
  - panic: [nil pointer dereference, vclib.(*VSphereConfig).GetVCenterHostname]
    namespace: openshift-cluster-csi-drivers
    pod: vmware-vsphere-csi-driver-operator-*
cause: >-
  The Infrastructure resource lists a vCenter that the cloud provider configuration does not have under the same address. The
  operator looks it up without a check, and panics. A fixed release reports "vcenter not found" instead, so the address must be
  corrected even in a fixed release.
workaround:
  text: Compare the vCenter addresses in the two places, and correct the wrong one. This is inferred from the fix.
  commands:
    - oc get infrastructure cluster -o jsonpath='{.spec.platformSpec.vsphere.vcenters[*].server}'
    - oc get configmap cloud-provider-config -n openshift-config -o yaml
  untested: true
refs:
  - OCPBUGS-43273
  - OCPBUGS-50638
  - OCPBUGS-52207
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/pull/283
source:
  wording: openshift/vmware-vsphere-csi-driver-operator@f636733d69:pkg/operator/vclib/connection.go
  introduced_by: openshift/vmware-vsphere-csi-driver-operator@f636733d69
  fixed_by:
    - openshift/vmware-vsphere-csi-driver-operator@13c887c4b0
    - openshift/vmware-vsphere-csi-driver-operator@b8ed572d70
    - openshift/vmware-vsphere-csi-driver-operator@e1de36a283
