format: 1
id: taint-not-tolerated
title: No collected pod has a toleration for the taint {{ key }}
summary: A node has a taint that no collected pod has a toleration for
class: symptom
severity: info
product: kubernetes
latent: true
fallback: true
match:
  - let:
      tainted: list('Node').gatheredOnly().filter(n, size(n.spec.taints) > 0 && has(n.status.nodeInfo.kubeletVersion))
  # The platform sets and lifts some taints itself.
  - each: >-
      tainted.map(n, n.spec.taints.filter(t, t.effect != 'PreferNoSchedule').map(t, t.key)).flatten().distinct()
      .filter(k, !k.matches('^node[.](cloudprovider[.])?kubernetes[.]io/|^node-role[.]kubernetes[.]io/(master|control-plane)$|ClusterAutoscaler$'))
    as: key
  - let:
      nodes: tainted.filter(n, n.spec.taints.exists(t, t.key == key))
  # Node agents tolerate every taint, which says nothing about this one.
  - where: >-
      has(listWhere('Pod', 'spec.nodeName', nodes.first().name).gatheredOnly().first())
      && !list('Pod').gatheredOnly().exists(p, p.spec.tolerations.exists(t, t.key == key))
subjects: nodes
group_by: "{{ key }}"
show: nodes.first().spec.taints
cause: >-
  Only pods that tolerate every taint can be scheduled on these nodes, so the nodes may be unused. A default must-gather does
  not collect application pods, and the taint may be intended for them.
workaround:
  text: Check which pods run on the nodes. If the taint is no longer needed, remove it.
  commands: oc get pods -A -o wide --field-selector spec.nodeName={{ nodes.first().name }}
  untested: true
