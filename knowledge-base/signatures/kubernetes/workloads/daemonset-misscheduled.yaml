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
cause: A node gained a taint that its pods do not tolerate, after they had started there. They will not come back once deleted.
workaround:
  text: Compare its tolerations with the nodes' taints.
  commands: oc describe daemonset {{ daemonSet.name }} -n {{ daemonSet.namespace }}
