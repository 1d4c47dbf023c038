format: 1
id: autoscaler-at-limit
title: "{{ self }} has reached its limit of {{ self.spec.maxReplicas }} machines"
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: MachineAutoscaler.autoscaling.openshift.io
    where: >-
      self.spec.maxReplicas > self.spec.minReplicas && ref('MachineSet.machine.openshift.io', self.namespace,
      self.spec.scaleTargetRef.name).spec.replicas >= self.spec.maxReplicas
cause: MachineSet {{ self.spec.scaleTargetRef.name }} will not grow, whatever pods are pending.
workaround:
  text: If pods wait for room, raise maxReplicas, and check the ClusterAutoscaler's own limits too.
  commands: oc get machineautoscalers,clusterautoscalers -n {{ self.namespace }}
  untested: true
