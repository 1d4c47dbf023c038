format: 1
id: drain-blocked-by-budget
title: >-
  {{ has(budget) ? string(budget) : 'The disruption budget of ' + string(evicted) }} blocks the drain of {{
  node.name.orValue('a node') }}
summary: A disruption budget blocks the drain of a node
class: misconfiguration
severity: warning
product: openshift
match:
  - any:
      - all:
          - log: >-
              error when evicting pods/"<podName>" -n "<podNamespace>"<...>Cannot evict pod as it would violate the pod
            namespace: [openshift-machine-config-operator, openshift-machine-api]
          - let:
              evicted: ref('Pod', podNamespace, podName)
          - let:
              node: evicted.drainingNodes().first()
          - where: has(node) || size(list('Node').gatheredOnly()) == 0
          # Where the budget was not gathered, the pod stands for it.
          - each: >-
              cel.bind(holding, evicted.budgetsHolding(), size(holding) > 0 ? holding :
              list('PodDisruptionBudget.policy', podNamespace).gatheredOnly().exists(b, !b.allowsNoEviction()) ? [] :
              [evicted])
          - let:
              budget: "item.kind == 'Pod' ? null : item"
      - all:
          - object: Node
            where: >-
              self.isDraining() && !self.isLost() && (self.hasDrainError() || age(self.cordonTime()) > duration('30m'))
          - each: >-
              listWhere('Pod', 'spec.nodeName', node.name).gatheredOnly().filter(p, p.status.phase == 'Running' &&
              !p.isDeleting() && !(owner(p).kind in ['DaemonSet', 'Node']))
            as: evicted
          - each: evicted.budgetsHolding()
            as: budget
subjects: "has(budget) ? budget : [evicted, node]"
group_by: "{{ budget.orValue(evicted) }}"
show: "[budget.status.disruptionsAllowed]"
since: node.cordonTime().orValue(log.first)
fresh: 30m
critical_if: has(cluster.updatingTo)
during: eviction
grace: 20m
follows: [parts, owner]
cause: >-
  The budget allows no eviction{{ has(budget.status.currentHealthy) ? ' (' + string(budget.status.currentHealthy) + '
  healthy, ' + string(budget.status.desiredHealthy.orValue('all')) + ' required)' : '' }}, so {{ evicted }} cannot leave
  its node. The node is never rebooted or removed, and its pool and any cluster update wait for it.
workaround:
  text: Give the workload another healthy replica, or relax the budget until the node is drained and then put it back.
  commands:
    - oc get pdb,pods -n {{ evicted.namespace }} -o wide
    - oc get pdb {{ budget.name }} -n {{ evicted.namespace }} -o yaml > pdb-{{ budget.name }}.yaml
    - >-
      oc patch pdb {{ budget.name }} -n {{ evicted.namespace }} --type=merge -p
      '{"spec":{"minAvailable":0,"maxUnavailable":null}}'
  risk: The workload may be down while its pod moves. Never relax a budget that guards the quorum of etcd or of storage.
refs: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
