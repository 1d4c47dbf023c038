format: 1
id: node-silent-by-its-pods
title: Node {{ pod.spec.nodeName }} seems to have stopped reporting its status
summary: A node that was not collected seems to have stopped reporting its status
class: symptom
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Pod
    condition: Ready=False
    where: >-
      self.status.phase == 'Running' && has(self.spec.nodeName) && !present(self.nodeOf())
      && self.isTrue('ContainersReady') && size(self.spec.readinessGates) == 0
subjects: pod.nodeOf()
group_by: "{{ pod.spec.nodeName }}"
during: node-update
grace: 20m
show: [condition, pod.conditionOf('ContainersReady')]
cause: >-
  The Node object was not collected. The node's pods are marked as not ready, but their containers still show as ready. The
  control plane does this when a node stops reporting its status.
workaround:
  text: Check that the machine is running, and that its kubelet is running and can reach the API server.
  commands: oc describe node {{ pod.spec.nodeName }}
