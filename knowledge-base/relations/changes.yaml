# What can change just before a fault begins. The first two that are found are told.
format: 1
changes:
  # An update that is taken back is in force from the day that it was first tried.
  - from: "*"
    find: >-
      size(cluster.history) > 1 && cluster.history[0].version.isOlderThan(cluster.history[1].version)
      && began.isDuring(cluster.history[1].started, cluster.history[0].finished.orValue(now)) ? cluster.history[0] : null
    says: the cluster was rolled back from {{ cluster.history[1].version }} to the older release {{ change.version }}, which is not supported
  - from: "*"
    find: >-
      size(cluster.history) > 1 && !cluster.history[0].version.isOlderThan(cluster.history[1].version)
      && began.isDuring(cluster.history[0].started, cluster.history[0].finished.orValue(now)) ? cluster.history[0] : null
    says: >-
      the cluster {{ change.completed ? 'was' : 'was being' }} updated from {{ cluster.history[1].version }} to {{ change.version }}
  - from: [Node, MachineConfigPool.machineconfiguration.openshift.io]
    find: >-
      list('MachineConfig.machineconfiguration.openshift.io').gatheredOnly().filter(m, !m.name.startsWith('rendered-')
      && m.metadata.creationTimestamp > cluster.installedAt && began.isSoonAfter(m.metadata.creationTimestamp)).last()
    says: MachineConfig {{ change.name }} was created at {{ change.metadata.creationTimestamp }}
  - from: "*"
    find: >-
      self.namespace == '' ? null : list('ClusterServiceVersion.operators.coreos.com', self.namespace).gatheredOnly()
      .find(c, has(c.spec.replaces) && !c.isCopy() && began.isSoonAfter(c.metadata.creationTimestamp))
    says: the operator {{ change.spec.replaces }} started to upgrade to {{ change.name }}
  - from: Pod
    find: >-
      'policies.kyverno.io/last-applied-patches' in self.annotations ? 'Kyverno' : 'gatekeeper.sh/mutations' in self.annotations ? 'Gatekeeper' : null
    says: a mutating webhook of {{ change }} changed this pod when it was created
  - from: [Pod, ReplicaSet.apps]
    find: >-
      cel.bind(set, self.kind == 'Pod' ? self.parent() : self,
      set.kind == 'ReplicaSet' && has(set.revisionBefore()) && began.isSoonAfter(set.metadata.creationTimestamp) ? set : null)
    says: >-
      Deployment {{ change.parent().name }} rolled out revision {{ change.revision() }}{{ change.differencesFrom(change.revisionBefore()) }}
