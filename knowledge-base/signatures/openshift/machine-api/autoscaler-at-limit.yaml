format: 1
id: autoscaler-at-limit
title: "{{ self }} has reached its autoscaler's limit of {{ most }} machines"
summary: A set of machines has reached its autoscaler's limit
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
cause: It will not grow, whatever pods are pending.
workaround:
  text: If pods wait for room, raise maxReplicas, and check the ClusterAutoscaler's own limits too.
  commands: oc get machineautoscalers,clusterautoscalers -n {{ self.namespace }}
  untested: true
