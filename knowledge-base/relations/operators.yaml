# What cluster operators and updates depend on.
format: 1
relations:
  # The operator's own objects and namespaces. It also lists its neighbours' namespaces, only to have them gathered.
  - name: operands
    from: ClusterOperator.config.openshift.io
    to: >-
      self.status.relatedObjects
      .filter(r, r.resource != 'namespaces' && r.group != 'config.openshift.io' && r.resource != 'nodes')
      .map(r, r.name.orValue('') == '' && r.group.endsWith('.openshift.io') && has(kindOf(r.group, r.resource))
      ? list(kindOf(r.group, r.resource), r.namespace).gatheredOnly() : ref(kindOf(r.group, r.resource), r.namespace, r.name))
      .flatten().filter(o, present(o))
    because: "{{ self }} manages {{ cause }}"
    timed: true
  - name: namespaces
    from: ClusterOperator.config.openshift.io
    to: >-
      self.status.relatedObjects.filter(r, r.resource == 'namespaces' && self.isAtHomeIn(r.name)).map(r, ref('Namespace', '', r.name))
    because: "{{ self }} runs its operands in {{ cause }}"
    timed: true
  # A table does not show them, but most operators' namespaces have their name.
  - name: namespaces
    from: ClusterOperator.config.openshift.io
    to: >-
      has(ifShown(self.status.relatedObjects)) || has(ifShown(self.metadata.uid)) ? null
      : ['', '-operator'].map(ending, ref('Namespace', '', 'openshift-' + self.name + ending))
    because: "{{ self }} usually runs its operands in {{ cause }}"
    timed: true
  - name: parts
    from: "*.*operator.openshift.io"
    to: >-
      list('ClusterOperator.config.openshift.io')
      .filter(o, o.status.relatedObjects.exists(r, r.name == self.name && kindOf(r.group, r.resource) == self.kind + '.' + self.group))
      .map(o, o.status.relatedObjects.filter(r, r.resource == 'namespaces' && o.isAtHomeIn(r.name)).map(r, ref('Namespace', '', r.name)))
    because: "{{ self }} configures what runs in {{ cause }}"
    timed: true

  # An operator depends on many others, so a link also needs its message to be about that dependency.
  - name: dependencies
    from: ClusterOperator.config.openshift.io
    to: >-
      cel.bind(said, self.complaints(), [
      said.matches('(?i)https://[^/ ]*\\.apps\\.|RouteHealth|RouteEndpoint|IngressState|route .* not admitted') ? ['ingress'] : [],
      said.matches('(?i)oauth') ? ['authentication'] : [],
      said.matches('lookup \\S+ on \\S+:53') ? ['dns'] : [],
      said.matches('unable to handle the request \\(\\w+ [a-z]+\\.[a-z]+\\.openshift\\.io') ? ['openshift-apiserver'] : [],
      said.matches('etcdserver:|(?i)etcd.*(unavailable|unhealthy)') ? ['etcd'] : [],
      said.matches('(:6443|172\\.30\\.0\\.1:443)\\S* (connect: connection refused|i/o timeout)|Timeout: request did not complete') ? ['kube-apiserver', 'etcd'] : [],
      said.matches('dial tcp \\S+ (i/o timeout|connect: no route to host)') ? ['network'] : []
      ]).flatten().map(name, ref('ClusterOperator.config.openshift.io', '', name))
    because: "{{ self }} depends on {{ cause }}, and its error message points to that operator"
    timed: true
  - name: dependencies
    from: ClusterOperator.config.openshift.io
    to: >-
      self.complaints().matches('RouteHealth|RouteEndpoint')
      ? [ref('Deployment.apps', 'openshift-ingress', 'router-default')].filter(d, d.spec.replicas == 0 && !list('Deployment.apps', d.namespace).exists(o, o.spec.replicas > 0)) : null
    because: "{{ self }} cannot reach its route, which {{ cause }} serves"
  - name: nodes
    from: ClusterOperator.config.openshift.io
    to: >-
      self.complaints().matches('(?i)nodes? .*not ready|NodeControllerDegraded|unavailable: [1-9]|not available \\(awaiting|members are available|desired scheduled nodes')
      ? list('Node').filter(n, n.isLost()) : null
    because: "{{ self }} waits for nodes, and {{ cause }} is not ready"
    timed: true

  - name: operators
    from: ClusterVersion.config.openshift.io
    to: >-
      cel.bind(words, self.status.conditions.filter(c, c.type in ['Failing', 'Progressing', 'Upgradeable'])
      .map(c, c.message.extractAll('[a-z][a-z0-9-]+')).flatten(),
      list('ClusterOperator.config.openshift.io').filter(o, o.name in words))
    because: "{{ self }} waits for {{ cause }}"
  # Its message does not always name what it waits for.
  - name: operators
    from: ClusterVersion.config.openshift.io
    to: >-
      !cluster.updating || !self.conditionOf('Progressing').message.matches('% complete\\)?$') ? null
      : list('ClusterOperator.config.openshift.io').filter(o, o.status.versions.exists(v, v.name == 'operator' && v.version != cluster.history.first().version))
    because: "{{ cause }} has not been updated to the new release"
