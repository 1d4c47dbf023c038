format: 1
id: daemonset-misscheduled
title: DaemonSet {{ daemonSet.name }} runs on nodes where it should not
summary: A DaemonSet runs on nodes where it should not
class: symptom
severity: info
product: kubernetes
latent: true
match:
  - object: DaemonSet.apps
    where: self.status.numberMisscheduled > 0
follows: parts
cause: After the pods started, their node got a taint that they do not tolerate. If these pods are deleted, they will not be recreated.
workaround:
  text: Compare the DaemonSet's tolerations with the nodes' taints.
  commands: oc describe daemonset {{ daemonSet.name }} -n {{ daemonSet.namespace }}
