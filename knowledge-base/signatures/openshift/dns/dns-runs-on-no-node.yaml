format: 1
id: dns-runs-on-no-node
title: The cluster's DNS selects no node
class: misconfiguration
severity: critical
product: openshift
match:
  - object: DaemonSet.apps
    namespace: openshift-dns
    name: dns-default
    where: self.status.desiredNumberScheduled == 0 && !cluster.installing
show: [daemonSet.status.desiredNumberScheduled, daemonSet.spec.template.spec.nodeSelector]
cause: No node fits the node selector and the tolerations of its pods, so no pod can look up a name.
workaround:
  text: Compare `spec.nodePlacement` of the DNS operator's settings with the nodes' labels and taints.
  commands:
    - oc get dnses.operator.openshift.io default -o yaml
    - oc get nodes --show-labels
