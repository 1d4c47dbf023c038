format: 1
id: mco-node-in-two-custom-pools
title: Node {{ host }} matches more than one custom MachineConfigPool
summary: A node matches more than one custom MachineConfigPool
class: misconfiguration
severity: warning
product: openshift
match:
  - log: node <host> belongs to <_> custom roles
    namespace: openshift-machine-config-operator
    pod: machine-config-controller*
subjects: ref('Node', '', host)
group_by: cluster
cause: >-
  A node can be in the worker pool and in one custom pool. The labels of {{ host }} match several custom pools, so the
  controller cannot choose one and skips the node. The node gets no configuration changes and no updates.
workaround:
  text: >-
    Change the node's labels or the pools' selectors so that only one custom pool matches. The node may reboot when it
    joins that pool.
  commands:
    - oc get node {{ host }} --show-labels
    - oc get machineconfigpools -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.nodeSelector
  untested: true
refs:
  - https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/helpers/helpers.go
