format: 1
id: node-fully-requested
title: Pods request nearly all the {{ item }} of node {{ self.name }}
summary: Pods request nearly all of a node's resources
class: symptom
severity: info
product: kubernetes
latent: true
match:
  - object: Node
  - let:
      requests: >-
        listWhere('Pod', 'spec.nodeName', self.name).gatheredOnly().filter(p, p.status.phase == 'Running').map(p,
        p.spec.containers.map(c, c.resources.requests)).flatten()
  - each: "['cpu', 'memory']"
    where: requests.map(r, quantity(r[item])).sum() > 0.95 * quantity(node.status.allocatable[item])
group_by: "{{ item }}"
show: self.status.allocatable[item]
cause: The collected pods alone request over 95% of it. There is no room for new pods, or for pods from a node that is drained.
workaround:
  text: Add capacity, or lower requests that are much higher than what the pods use.
  commands: oc describe node {{ self.name }}
  untested: true
