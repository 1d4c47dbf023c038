format: 1
id: vsphere-csi-driver-missed-deletion-panic
title: The vSphere CSI driver crashes after it misses the deletion of a CSINodeTopology
class: bug
severity: warning
product: openshift
affected: ">=4.10 <4.20"
fixed_in: "4.19.0 inferred"
match:
  - panic: [is cache.DeletedFinalStateUnknown, .topoCRDeleted]
    namespace: openshift-cluster-csi-drivers
    pod: vmware-vsphere-csi-driver-controller-*
cause: >-
  A node's CSINodeTopology was deleted while the driver's watch was interrupted. The driver then gets a tombstone instead of the
  object, does not handle it, and panics.
workaround:
  text: The container restarts and reads the objects again. If the restarts continue, find out why it loses its connection to the API server.
  commands: oc get pods -n openshift-cluster-csi-drivers
  untested: true
refs:
  - OCPBUGS-55020
  - OCPBUGS-55700
  - https://github.com/openshift/vmware-vsphere-csi-driver/pull/143
source:
  wording:
    - openshift/vmware-vsphere-csi-driver@15134035e9:pkg/csi/service/common/commonco/k8sorchestrator/topology.go
    - openshift/vmware-vsphere-csi-driver@15134035e9:pkg/syncer/metadatasyncer.go
  introduced_by: openshift/vmware-vsphere-csi-driver@d8b93f407b
  fixed_by:
    - openshift/vmware-vsphere-csi-driver@0130247772
    - openshift/vmware-vsphere-csi-driver@15134035e9
