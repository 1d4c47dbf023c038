# Relations for --since and --until. They rest on events, since the objects may have healed or gone.
format: 1
relations:
  - name: past-node
    from: Pod
    to: self.nodesThatRan().filter(n, n.wentDownWith(self))
    because: "{{ self }} ran on {{ cause }}"
  # An evicted pod is gone, and the event of the node controller does not name its node.
  - name: past-node
    from: Pod
    to: >-
      cel.bind(told, self.events().find(e, e.reason == 'NodeNotReady'), !has(told) || size(self.nodesThatRan()) > 0 ? null
      : list('Node').gatheredOnly().filter(n, n.events().exists(e, e.reason == 'NodeNotReady'
      && told.first >= e.first - duration('2m') && told.first <= e.last + duration('2m'))))
    because: the node of {{ self }} became not ready, and {{ cause }} did at that time
  - name: past-api
    from: Pod
    to: ref('Service', 'default', 'kubernetes')
    because: "{{ self }} renews its lease through the API server"
    timed: true
  - name: past-etcd
    from: Service
    to: etcdPods()
    because: the API server stores its data in {{ cause }}
    timed: true
  - name: past-backend
    from: Service
    to: >-
      [selected('Pod', self.namespace, self.spec.selector).gatheredOnly(),
      warnedOf(self.namespace).filter(p, p.kind == 'Pod' && !present(p) && p.name.startsWith(self.name + '-'))]
    because: "{{ self }} was served by {{ cause }}"
    timed: true
  - name: past-operands
    from: ClusterOperator.config.openshift.io
    to: >-
      self.status.relatedObjects.filter(r, r.resource == 'namespaces' && self.isAtHomeIn(r.name))
      .map(r, warnedOf(r.name))
    because: "{{ self }} runs {{ cause }}"
    timed: true
