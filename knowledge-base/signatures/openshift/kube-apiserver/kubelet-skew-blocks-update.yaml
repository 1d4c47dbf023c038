format: 1
id: kubelet-skew-blocks-update
title: Nodes with old kubelets block the next minor update
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: kube-apiserver
    condition: Upgradeable=False
    says: will not be supported in the next OpenShift
  # Kubelets always lag while an update is making its way through the nodes.
  - where: "!has(cluster.updatingTo)"
info_if: >-
  list('MachineConfigPool.machineconfiguration.openshift.io').exists(p, p.isTrue('Updating')) &&
  !list('MachineConfigPool.machineconfiguration.openshift.io').exists(p, p.spec.paused || p.isTrue('Degraded'))
latent: true
follows: [mentions]
cause: >-
  Some nodes did not get the last update. After one more minor update their kubelets would be too far behind the API server, so
  that update is blocked.
workaround:
  text: Find the MachineConfigPool of those nodes. It is probably paused or degraded. Let it finish updating.
  commands:
    - oc get nodes
    - oc get machineconfigpools
  untested: true
refs:
  - https://github.com/okd-project/okd/issues/1798
