format: 1
id: drain-blocked-by-budget
title: >-
  {{ has(budget) ? string(budget) : 'The PodDisruptionBudget of ' + string(evicted) }} blocks the drain of
  {{ node.name.orValue('a node') }}
summary: A PodDisruptionBudget blocks the drain of a node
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
  The PodDisruptionBudget allows no disruptions{{ has(budget.status.currentHealthy) ? ' (' +
  string(budget.status.currentHealthy) + ' healthy, ' + string(budget.status.desiredHealthy.orValue('all')) + ' required)' : ''
  }}, so {{ evicted.orValue('a pod') }} cannot be evicted. The node cannot be rebooted or removed, and this blocks its
  MachineConfigPool and any cluster update.
workaround:
  text: >-
    If a pod of the workload is not ready, fix that first, and leave the PodDisruptionBudget as it is. If all are ready, add
    another replica. Or change the PodDisruptionBudget to allow a disruption, and change it back after the node is drained.
  commands:
    - oc get pdb,pods -n {{ evicted.namespace }} -o wide
    - oc get pdb {{ budget.name }} -n {{ evicted.namespace }} -o yaml > pdb-{{ budget.name }}.yaml
    - >-
      oc patch pdb {{ budget.name }} -n {{ evicted.namespace }} --type=merge -p
      '{"spec":{"minAvailable":0,"maxUnavailable":null}}'
  risk: >-
    The workload may be down while its pod moves. Never do this to a PodDisruptionBudget that protects a quorum, such as that
    of etcd, storage, a database or a message broker.
refs: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
