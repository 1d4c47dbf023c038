format: 1
id: pod-unschedulable
title: Pods of {{ pod.workloadName() }} cannot be scheduled
summary: A workload's pods cannot be scheduled
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    condition: PodScheduled=False
    where: self.isLive() && ifShown(condition.reason) != 'SchedulingGated'
during: [placement, headroom, install]
show: [condition, pod.spec.nodeSelector]
follows: [volumes, scheduling, mentions]
cause: >-
  No node meets all of the pod's requirements.{{ message.contains('free ports') ? pod.portNote() : '' }}
workaround:
  text: Compare the pod's node selector, affinity, tolerations and requests with the nodes.
  commands:
    - oc describe pod {{ pod.name }} -n {{ pod.namespace }}
    - oc get nodes --show-labels
