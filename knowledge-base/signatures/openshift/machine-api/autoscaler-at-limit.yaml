format: 1
id: autoscaler-at-limit
title: "{{ self }} has reached its autoscaler's limit of {{ most }} machines"
summary: A MachineSet has reached its autoscaler's limit
class: symptom
severity: info
product: openshift
latent: true
match:
  - where: cluster.platform != 'None'
  - object: MachineSet.machine.openshift.io
  - let:
      least: int(self.annotations['machine.openshift.io/cluster-api-autoscaler-node-group-min-size'])
      most: int(self.annotations['machine.openshift.io/cluster-api-autoscaler-node-group-max-size'])
  - where: most > least && self.spec.replicas >= most
cause: It will not scale up further, even if pods are Pending.
workaround:
  text: If pods are waiting for capacity, increase maxReplicas. Also check the limits of the ClusterAutoscaler.
  commands: oc get machineautoscalers,clusterautoscalers -n {{ self.namespace }}
  untested: true
