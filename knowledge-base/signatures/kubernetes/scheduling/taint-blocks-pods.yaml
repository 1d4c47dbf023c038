format: 1
id: taint-blocks-pods
title: The taint {{ taint }} keeps pods off every node that they could use
summary: A taint keeps pods off every node that they could use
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
cause: Every node that fits the pod's selector has this taint, and the pod does not tolerate it.
workaround:
  text: Give the pod a toleration, or remove the taint if it was not meant for all these nodes.
  commands: oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
