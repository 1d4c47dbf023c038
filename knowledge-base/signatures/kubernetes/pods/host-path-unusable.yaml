format: 1
id: host-path-unusable
title: "Pods need {{ path }} on their node, but it is not a {{ wanted }}"
summary: A hostPath volume is missing or has the wrong type
class: misconfiguration
severity: warning
product: kubernetes
match:
  - event: 'regex:hostPath type check failed: (?P<path>.+) is not a (?P<wanted>[a-z ]+)'
    kind: Pod
    where: self.object.isLive() && !self.object.isTrue('Ready')
group_by: "{{ path }}"
during: [node-wait, install]
cause: >-
  The kubelet checks that a hostPath volume has the declared type. The path is missing on the node, or has another type, so the
  pods cannot start.
workaround:
  text: Create the path on the node, or correct the volume's path or type.
  commands: oc describe pod {{ event.name }} -n {{ event.namespace }}
