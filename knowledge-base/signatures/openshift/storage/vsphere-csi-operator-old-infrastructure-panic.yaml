format: 1
id: vsphere-csi-operator-old-infrastructure-panic
title: The vSphere CSI driver operator crashes because this old cluster has no vSphere platform spec
class: bug
severity: critical
product: openshift
affected: "4.17"
fixed_in: ["4.17.5 inferred", "4.18.1 inferred"]
match:
  - panic: [nil pointer dereference, (*VSphereController).createVCenterConnection]
    namespace: openshift-cluster-csi-drivers
    pod: vmware-vsphere-csi-driver-operator-*
    where: self.stack.crashingFrame().contains('createVCenterConnection')
    generic: true
  - object: Infrastructure.config.openshift.io
    name: cluster
    where: "!has(self.spec.platformSpec.vsphere)"
cause: >-
  A cluster that was installed with 4.10 or earlier has no spec.platformSpec.vsphere in its Infrastructure resource. The
  operator of early 4.17 releases reads the list of vCenters from there without a check, and panics.
workaround:
  text: Update to a fixed release, which takes the vCenter from the cloud provider configuration.
  commands: oc get infrastructure cluster -o yaml
  untested: true
refs:
  - OCPBUGS-43417
  - OCPBUGS-43778
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/pull/264
source:
  wording: openshift/vmware-vsphere-csi-driver-operator@f636733d69:pkg/operator/vspherecontroller/vspherecontroller.go
  introduced_by: openshift/vmware-vsphere-csi-driver-operator@f636733d69
  fixed_by:
    - openshift/vmware-vsphere-csi-driver-operator@53496511a6
    - openshift/vmware-vsphere-csi-driver-operator@c9ad7eca24
