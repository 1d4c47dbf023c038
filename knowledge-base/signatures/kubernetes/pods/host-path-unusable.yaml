format: 1
id: host-path-unusable
title: "Pods need {{ path }} on their node, but it is not a {{ wanted }}"
summary: A hostPath volume is not what pods need it to be
class: misconfiguration
severity: warning
product: kubernetes
match:
  - event: 'regex:hostPath type check failed: (?P<path>.+) is not a (?P<wanted>[a-z ]+)'
    kind: Pod
    where: self.object.isLive() && !self.object.isTrue('Ready')
group_by: "{{ path }}"
during: [node-wait, install]
cause: The kubelet checks a hostPath volume against its type. The path is missing on the node, or is something else, so the pods never start.
workaround:
  text: Make the path on the node, or correct the volume's path or type.
  commands: oc describe pod {{ event.name }} -n {{ event.namespace }}
