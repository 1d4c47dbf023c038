format: 1
id: hpp-node-name-too-long
title: Hostpath PVCs do not bind on a node whose name is longer than 42 characters
class: bug
severity: warning
product: virtualization
# The CSI driver came in 4.10. A fixed provisioner cannot write this error.
affected: ">=4.10"
match:
  - log: >-
      [csi.storage.k8s.io/managed-by]: Invalid value: "external-provisioner-<node>": must be no more than 63 characters
    pod:
      - '*hostpath*'
      - hpp-*
group_by: cluster
cause: >-
  The provisioner builds a label value from a prefix and the node name {{ node }}. The value exceeds the limit of 63 characters,
  so the provisioner cannot track storage capacity. The 4.11 release notes list the problem.
workaround:
  text: Disable capacity tracking for the driver.
  commands:
    - oc get csidriver kubevirt.io.hostpath-provisioner -o yaml > csidriver.yaml
    - >-
      oc patch csidriver kubevirt.io.hostpath-provisioner --type merge --patch '{"spec": {"storageCapacity": false}}'
  risk: The scheduler no longer considers free hostpath space when it schedules pods.
fix: >-
  The csi-provisioner sidecar has the fix from v3.1.1 and v3.2.0.
refs:
  - BZ-2057157
  - https://github.com/openshift/openshift-docs/blob/03da4b1be8f28c183c498aa4b43215e01788c628/virt/virt-4-11-release-notes.adoc
source:
  wording: kubernetes-csi/external-provisioner@daab12bcad:cmd/csi-provisioner/csi-provisioner.go
  fixed_by:
    - kubernetes-csi/external-provisioner@d03a6ce059
    - kubernetes-csi/external-provisioner@e719490d51
  unchecked: >-
    No public source says which release of OpenShift Virtualization first shipped the fixed sidecar.
