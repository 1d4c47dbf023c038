format: 1
id: dns-runs-on-no-node
title: The cluster's DNS pods cannot run on any node
class: misconfiguration
severity: critical
product: openshift
match:
  - object: DaemonSet.apps
    namespace: openshift-dns
    name: dns-default
    where: self.status.desiredNumberScheduled == 0 && !cluster.installing
show: [daemonSet.status.desiredNumberScheduled, daemonSet.spec.template.spec.nodeSelector]
cause: No node matches the node selector and tolerations of the DNS pods, so pods cannot resolve names.
workaround:
  text: Compare `spec.nodePlacement` of the DNS operator's configuration with the nodes' labels and taints.
  commands:
    - oc get dnses.operator.openshift.io default -o yaml
    - oc get nodes --show-labels
