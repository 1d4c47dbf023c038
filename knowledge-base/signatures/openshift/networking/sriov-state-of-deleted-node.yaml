format: 1
id: sriov-state-of-deleted-node
title: The SR-IOV operator is stuck on the deleted node {{ gone }}
summary: The SR-IOV operator is stuck on a deleted node
class: bug
severity: warning
product: openshift
affected: "4.18"
merged:
  - {branch: "4.18", date: "2025-04-22"}
  - {branch: "4.19", date: "2025-04-02"}
match:
  - log: 'Fail to remove device plugin label from node<...>Node "<gone>" not found'
    pod: sriov-network-operator-*
group_by: cluster
cause: >-
  The node was deleted, but its SriovNetworkNodeState still exists. Before the operator deletes that object, it tries to remove
  a label from the node. This fails and stops the whole reconcile. Changes to SR-IOV policies are then not fully applied.
workaround:
  text: >-
    Update the SR-IOV Network Operator. Until then, deleting the SriovNetworkNodeState named {{ gone }} should fix the error.
    This is inferred from the fix.
  commands:
    - oc get sriovnetworknodestates -n {{ log.namespace }}
  untested: true
fix: >-
  The fix is in the SR-IOV Network Operator, which OLM updates separately from the cluster.
refs:
  - https://github.com/openshift/sriov-network-operator/pull/1076
source:
  wording: openshift/sriov-network-operator@14f76b9c67:controllers/sriovnetworknodepolicy_controller.go
  introduced_by: openshift/sriov-network-operator@14f76b9c67
  fixed_by:
    - openshift/sriov-network-operator@ca29a6eb8f
    - openshift/sriov-network-operator@8a577a5dac
  unchecked: >-
    The operator is updated apart from the cluster, so only the stream is compared. The fix came in one pull request
    for three bugs, and it does not say which id is this one.
