format: 1
id: vsphere-csi-operator-checks-windows-node
title: The storage operator fails its vSphere check on the Windows node {{ host }}
summary: The storage operator fails its vSphere check on a Windows node
class: bug
severity: warning
product: openshift
affected: ">=4.10 <4.18"
fixed_in: ["4.16.35 inferred", "4.17.16 inferred", "4.18.1 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: storage
    condition: [Degraded=True, Upgradeable=False]
    says:
      - unable to find VM <host> by UUID
      - failed to find VM <host> by UUID
      - node <host> has hardware version
    generic: true
  - object: Node
    name: "{{ host }}"
    where: self.labels['kubernetes.io/os'] == 'windows'
cause: >-
  The vSphere CSI driver operator checks the virtual machine of every node, although it needs to check only the Linux nodes.
  When the check fails for {{ host }}, the storage operator is degraded or blocks the next update.
workaround:
  text: Update to a fixed release, which does not check Windows nodes.
  commands: oc get nodes -l kubernetes.io/os=windows -o wide
  untested: true
refs:
  - OCPBUGS-46089
  - OCPBUGS-48113
  - OCPBUGS-49685
  - OCPBUGS-49862
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/pull/278
source:
  wording: openshift/vmware-vsphere-csi-driver-operator@a18e490913:pkg/operator/vspherecontroller/checks/check_nodes.go
  introduced_by: openshift/vmware-vsphere-csi-driver-operator@777bd7237b
  fixed_by:
    - openshift/vmware-vsphere-csi-driver-operator@db7ba3c7ed
    - openshift/vmware-vsphere-csi-driver-operator@73b303ebfd
    - openshift/vmware-vsphere-csi-driver-operator@2e831348fd
    - openshift/vmware-vsphere-csi-driver-operator@a18e490913
