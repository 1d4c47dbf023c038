format: 1
id: taint-blocks-pods
title: The taint {{ taint }} blocks pods from every node that they could run on
summary: A taint blocks pods from every node that they could run on
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: Pod
    condition: PodScheduled=False
    where: self.isLive() && message.contains('taint')
  - let:
      nodes: nodesSelectedBy(pod.spec.nodeSelector, pod.spec.tolerations)
      taint: taintOnAll(nodes, pod.spec.tolerations)
    where: has(taint)
subjects: [nodes, pod]
group_by: "{{ taint }}"
during: install
show: [condition, nodes.first().spec.taints]
cause: Every node that matches the pod's node selector has this taint, and the pod does not tolerate it.
workaround:
  text: Add a toleration to the pod, or remove the taint if it should not be on all these nodes.
  commands: oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
