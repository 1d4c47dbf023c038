# What the objects of the Operator Lifecycle Manager depend on.
format: 1
relations:
  - name: parts
    from: ClusterServiceVersion.operators.coreos.com
    to: self.spec.install.spec.deployments.map(d, ref('Deployment.apps', self.namespace, d.name))
    because: "{{ self }} runs {{ cause }}"
    through: true
  - name: parts
    from: CatalogSource.operators.coreos.com
    to: self.catalogPods()
    because: "{{ self }} is served by {{ cause }}"
    through: true
  - name: installation
    from: ClusterServiceVersion.operators.coreos.com
    to: >-
      list('InstallPlan.operators.coreos.com', self.namespace).filter(p, self.name in p.spec.clusterServiceVersionNames
      && p.status.phase == 'Failed')
    because: "{{ self }} is installed by {{ cause }}"
  - name: installation
    from: ClusterServiceVersion.operators.coreos.com
    to: >-
      self.status.phase == 'Replacing' ? list('ClusterServiceVersion.operators.coreos.com', self.namespace).filter(c,
      c.spec.replaces == self.name) : null
    because: "{{ self }} waits to be replaced by {{ cause }}"
  - name: installation
    from: Subscription.operators.coreos.com
    to: >-
      [ref('InstallPlan.operators.coreos.com', self.namespace, self.status.installPlanRef.name),
      self.csvNamed(self.status.currentCSV), self.csvNamed(self.status.installedCSV)]
    because: "{{ self }} is installed through {{ cause }}"
  # Resolution reads every catalog that the namespace can see, so one that is down stops Subscriptions to all the others.
  - name: catalogs
    from: Subscription.operators.coreos.com
    to: >-
      cel.bind(said, self.status.conditions.filter(c, c.status == 'True').map(c, c.message.orValue('')).join(' '),
      cel.bind(seen, list('CatalogSource.operators.coreos.com').gatheredOnly().filter(c, c.namespace in [self.namespace,
      self.spec.sourceNamespace, 'openshift-marketplace'] && c.status.connectionState.lastObservedState != 'READY'),
      cel.bind(named, seen.filter(c, c.name in said.extractAll('[a-z0-9][a-z0-9-]+')), size(named) > 0 ? named :
      seen.filter(c, c.name == self.spec.source || said.matches('rpc error|unhealthy')))))
    because: "{{ self }} cannot be resolved without {{ cause }}"
  - name: catalogs
    from: ClusterExtension.olm.operatorframework.io
    to: >-
      self.conditionOf('Progressing').message.contains('catalog') ? list('ClusterCatalog.olm.operatorframework.io') :
      null
    because: "{{ self }} is resolved from {{ cause }}"
