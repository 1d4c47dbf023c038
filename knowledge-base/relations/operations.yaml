# What normal operation passes through. Something that is down is excused only while the bundle shows one of these.
# An entry with `from` also excuses such an object in the report's count of what is down, so it must hold by itself.
format: 1
operations:
  # The cluster as a whole.
  - name: install
    when: cluster.installing
    since: cluster.history.last().started
    lasts: duration('45m')
    # Failing is usual in an install. A ready node's heartbeat dates the bundle to within minutes.
    advancing: >-
      clusterVersion().isFalse('Failing') || list('Node').gatheredOnly().exists(n, n.isTrue('Ready'))
      && list('ClusterOperator.config.openshift.io').gatheredOnly()
      .exists(o, o.isTrue('Available') && age(o.conditionOf('Available').lastTransitionTime) < duration('5m'))
    says: the cluster is being installed
    shown_by: update-failing
  - name: install
    from: [Node, Pod, ClusterOperator.config.openshift.io]
    during: install
  - name: update
    when: cluster.updating
    advancing: clusterVersion().isFalse('Failing')
    says: the cluster is being updated to {{ cluster.history.first().version }}
  - name: node-update
    when: >-
      list('Node').gatheredOnly().exists(n, n.configNote('state') == 'Working')
      || list('MachineConfigPool.machineconfiguration.openshift.io').gatheredOnly().exists(p, p.isRollingOutConfig())
    says: nodes are applying a new configuration
  - name: control-plane-rollout
    when: >-
      ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler']
      .exists(name, ref('ClusterOperator.config.openshift.io', '', name).isRollingOutOperands())
    says: the control plane is rolling out a new revision

  # Nodes.
  - name: reboot
    from: Node
    # A node that went down together with others, which nobody was rebooting, is lost as they are.
    when: >-
      self.isLost() && self.configNote('state') == 'Working'
      && !list('Node').gatheredOnly().exists(n, n.conditionOf('Ready').status == 'Unknown' && n.configNote('state') != 'Working'
      && !n.isBeingRemoved() && isWithin(n.readyChanged(), self.readyChanged(), duration('5m')))
      && !self.isOneTooManyDown()
    since: self.readyChanged()
    lasts: "duration(cluster.platform == 'BareMetal' ? '30m' : '20m')"
    says: the machine-config daemon is rebooting {{ self }}
  - name: drain
    from: Node
    when: "!self.isLost() && self.spec.unschedulable && self.configNote('state') == 'Working'"
    says: "{{ self }} is being drained for a new configuration"
  - name: eviction
    from: Node
    when: "!self.isLost() && !self.hasDrainError() && !self.machineOf().isFalse('Drained')"
    says: the drain of {{ self }} is retrying while other pods start
  - name: join
    from: Node
    when: self.isNew()
    since: self.metadata.creationTimestamp
    lasts: duration('10m')
    says: "{{ self }} is joining the cluster"
  - name: removal
    from: Node
    when: self.isBeingRemoved()
    since: self.readyChanged()
    lasts: duration('10m')
    says: "{{ self }} is being removed"
  - name: return
    from: Node
    when: self.isTrue('Ready')
    since: self.readyChanged()
    lasts: duration('5m')
    during: node-update
    says: "{{ self }} has just rebooted"

  - name: scale-up
    when: list('Node').gatheredOnly().exists(n, n.isFalse('Ready') && n.isNew())
    says: new nodes are joining the cluster

  # Whatever moves or restarts the platform's pods. For blips that no one object accounts for, such as a young alert.
  - name: disruption
    during: [update, node-update, control-plane-rollout, scale-up]

  - name: provisioning
    from: Machine.machine.openshift.io
    when: self.status.phase in ['Provisioning', 'Provisioned', 'Deleting'] && !has(self.status.errorMessage)
    since: self.metadata.deletionTimestamp.orValue(self.metadata.creationTimestamp)
    lasts: "duration(cluster.platform == 'BareMetal' ? '90m' : '30m')"
    says: "{{ self }} is being {{ self.status.phase == 'Deleting' ? 'removed' : 'provisioned' }}"
  - name: provisioning
    from: Machine.machine.openshift.io
    when: self.status.phase == 'Running'
    all_of: ref('Node', '', self.status.nodeRef.name)
    during: [reboot, join, removal]
  - name: provisioning
    from: [MachineSet.machine.openshift.io, ControlPlaneMachineSet.machine.openshift.io]
    when: size(self.machinesOf()) >= self.spec.replicas
    all_of: self.machinesOf().filter(m, !m.hasReadyNode())
    during: provisioning
  - name: approval
    from: CertificateSigningRequest.certificates.k8s.io
    when: self.isPendingRequest()
    since: self.metadata.creationTimestamp
    lasts: duration('10m')
    says: "{{ self }} was just created"
  # An hour, and half an hour for each node that is done, is more than a sound rollout needs.
  - name: pool-update
    from: MachineConfigPool.machineconfiguration.openshift.io
    when: self.isRollingOutConfig()
    since: self.conditionOf('Updating').lastTransitionTime
    lasts: >-
      duration('30m') * (2 + (self.status.updatedMachineCount == self.status.machineCount ? 0 : self.status.updatedMachineCount.orValue(0)))
    # Its controller calls it degraded once a drain or a node's update fails.
    advancing: "true"
    says: "{{ self }} is updating its nodes"

  # Storage.
  - name: provisioning
    from: PersistentVolumeClaim
    when: >-
      self.status.phase == 'Pending' && !has(self.lastWarning()) && self.events().last().reason != 'FailedBinding'
      && (has(self.spec.volumeName) || present(ref('StorageClass.storage.k8s.io', '', self.spec.storageClassName))
      || self.events().last().reason in ['Provisioning', 'ExternalProvisioning'])
    since: self.metadata.creationTimestamp
    lasts: duration('5m')
    says: a volume is being created for {{ self }}
  - name: attachment
    from: VolumeAttachment.storage.k8s.io
    when: "!has(self.status.attachError) && !has(self.status.detachError)"
    since: self.metadata.deletionTimestamp.orValue(self.metadata.creationTimestamp)
    lasts: duration('5m')
    says: a volume is being moved to or from node {{ self.spec.nodeName }}

  # Pods.
  - name: deletion
    from: Pod
    when: "!self.nodeOf().isLost()"
    since: self.metadata.deletionTimestamp - duration('1s') * self.metadata.deletionGracePeriodSeconds.orValue(0)
    lasts: duration('10m') + duration('1s') * self.metadata.deletionGracePeriodSeconds.orValue(0)
    advancing: self.controller().isProgressingDeployment()
    says: "{{ self }} is shutting down"
  - name: deletion
    from: [Namespace, Service, PersistentVolume, PersistentVolumeClaim, "*.*.*"]
    when: "!(self.kind in ['ClusterOperator', 'MachineConfigPool'])"
    since: self.metadata.deletionTimestamp
    lasts: duration('8m')
    says: "{{ self }} is being deleted"
  - name: start
    from: Pod
    when: self.isStarting() && self.controller().isRollingOut()
    since: self.placedAt()
    lasts: duration('10m')
    advancing: self.controller().isProgressingDeployment()
    says: "{{ self.controller() }} is rolling out"
  - name: start
    from: Pod
    when: self.isStarting() && !(self.lastWarning().count >= 10 && self.lastWarning().reason == 'Unhealthy')
    since: self.placedAt()
    lasts: duration('90s') + duration('1s') * self.containers().map(c, c.readinessProbe.initialDelaySeconds).max().orValue(0)
    says: "{{ self }} has just started"
  - name: start
    from: Pod
    when: >-
      self.isStarting() && (self.events().last().reason == 'Pulling' || self.status.initContainerStatuses.exists(s, has(s.state.running) && !s.ready)
      || self.status.containerStatuses.exists(s, has(s.state.running) && s.started == false))
    since: self.placedAt()
    lasts: duration('8m')
    says: "{{ self }} is pulling its images or starting up"
  - name: node-wait
    from: Pod
    when: self.nodeOf().isLost() || !self.containerStatuses().exists(s, s.hasFailed())
    all_of: self.nodeOf()
    during: [reboot, return, join, removal]
  # A pod is excused only by work that reaches it.
  - name: restart
    from: Pod
    when: self.mayBeRestarting() && self.isOfPlatform()
    since: &unready self.unreadySince()
    lasts: duration('8m')
    during: update
  - name: restart
    from: Pod
    when: self.mayBeRestarting() && self.isOfPlatform() && (self.nodeOf().isControlPlane() || self.namespace.matches('^openshift-(etcd|kube-)'))
    since: *unready
    lasts: duration('8m')
    during: [control-plane-rollout, node-update]
  - name: restart
    from: Pod
    when: >-
      self.mayBeRestarting() && (age(self.metadata.creationTimestamp) < duration('8m')
      || self.nodeOf().configNote('state') == 'Working' || age(self.nodeOf().readyChanged()) < duration('10m'))
    since: *unready
    lasts: duration('8m')
    during: node-update
  - name: finish
    from: Pod
    # A batch pod whose main container has finished is not meant to be ready.
    when: self.spec.restartPolicy in ['Never', 'OnFailure'] && self.status.containerStatuses.exists(s, s.state.terminated.exitCode == 0)
    says: "{{ self }} has completed its work"
  - name: gate
    from: Pod
    when: self.conditionOf('PodScheduled').reason == 'SchedulingGated'
    says: "{{ self }} is blocked by a scheduling gate"

  - name: headroom
    from: Pod
    when: self.waitsForSpareRoom()
    says: "{{ self }} is a placeholder that only reserves spare capacity for other pods"

  # A pod that fits no node now is excused only by what will make it fit.
  - name: placement
    from: Pod
    when: >-
      self.isFalse('PodScheduled') && cel.bind(later, self.nodesFor('terminated'), size(later) > size(self.nodesFor('now'))
      || (self.conditionOf('PodScheduled').message.matches('Insufficient|Too many pods')
      && self.controller().podsOf().exists(p, p.isDeleting() && p.nodeOf() in later)))
    since: &unplaced self.conditionOf('PodScheduled').lastTransitionTime
    lasts: duration('10m')
    advancing: self.controller().isProgressingDeployment()
    says: "{{ self }} is waiting for terminating pods to free resources"
  - name: placement
    from: Pod
    when: self.isFalse('PodScheduled')
    since: *unplaced
    lasts: duration('30m')
    one_of: closedOf(self.nodesFor('reopened'))
    during: [reboot, drain, join]
  # The pod was read before its node was open again.
  - name: placement
    from: Pod
    when: self.isFalse('PodScheduled') && self.conditionOf('PodScheduled').message.matches('were unschedulable|node.kubernetes.io/')
    since: *unplaced
    lasts: duration('30m')
    one_of: self.nodesFor('now')
    during: [return, join]
  - name: placement
    from: Pod
    when: >-
      self.isFalse('PodScheduled')
      && self.events().filter(e, e.reason in ['TriggeredScaleUp', 'NotTriggerScaleUp', 'FailedScaleUp']).last().reason == 'TriggeredScaleUp'
    since: *unplaced
    lasts: duration('15m')
    says: the autoscaler is adding a node for {{ self }}
  - name: placement
    from: Pod
    when: self.conditionOf('PodScheduled').message.contains('unbound immediate PersistentVolumeClaims')
    all_of: self.claimsOf().filter(c, c.status.phase != 'Bound')
    during: provisioning

  # A workload waits for its pods, a Service for its workloads, and an operator for its operands.
  - name: rollout
    from: &workloads [Deployment.apps, StatefulSet.apps, DaemonSet.apps, DeploymentConfig.apps.openshift.io, ReplicaSet.apps]
    when: "!has(self.refusal()) && !self.isFalse('Progressing')"
    all_of: self.podsOf().filter(p, !p.isTrue('Ready') || p.isDeleting())
    during: [start, node-wait, restart, placement, deletion, gate]
  - name: rollout
    from: *workloads
    when: >-
      self.isShort()
      && size(self.podsOf().filter(p, p.isLive() && p.isTrue('Ready'))) >= self.status.desiredNumberScheduled.orValue(self.spec.replicas)
    since: self.podsOf().map(p, timestamp(p.conditionOf('Ready').lastTransitionTime)).max()
    lasts: duration('10m')
    advancing: "true"
    says: the pods of {{ self }} became ready after it was collected
  - name: headroom
    from: *workloads
    when: "!has(self.refusal())"
    all_of: self.podsOf().filter(p, !p.isTrue('Ready'))
    during: headroom
  # Where its pods were not gathered, or none is in trouble.
  - name: rollout
    from: Deployment.apps
    when: self.isProgressingDeployment() && !has(self.refusal()) && self.podsOf().all(p, p.isTrue('Ready'))
    since: self.conditionOf('Progressing').lastUpdateTime
    lasts: duration('10m')
    advancing: "true"
    says: "{{ self }} is rolling out"
  - name: rollout
    from: Service
    all_of: self.workloadsBehind()
    during: rollout

  - name: provisioning
    from: Service
    when: self.spec.type == 'LoadBalancer' && !(self.lastWarning().count >= 3)
    since: "[self.metadata.creationTimestamp, self.events().filter(e, e.reason == 'Type').last().last].flatten().map(t, timestamp(t)).max()"
    lasts: duration('10m')
    says: a load balancer is being created for {{ self }}

  - name: operator-rollout
    from: ClusterOperator.config.openshift.io
    when: self.isTrue('Available') && !self.isTrue('Degraded')
    since: self.status.conditions.filter(c, c.type in ['Progressing', 'Degraded'] && c.status != 'False').map(c, timestamp(c.lastTransitionTime)).min()
    # These two roll out node by node, for as long as the cluster is large.
    lasts: "duration(cluster.updating && self.name in ['machine-config', 'network'] ? '6h' : '45m')"
    advancing: (cluster.updating && clusterVersion().isFalse('Failing')) || self.homeWorkloads().exists(w, w.isProgressingDeployment())
    says: cluster operator {{ self.name }} is rolling out a change
  # Five minutes is what `oc adm upgrade status` allows an operator.
  - name: operand-restart
    from: ClusterOperator.config.openshift.io
    when: "!self.namesLastingError()"
    since: &troubled self.troubledSince()
    lasts: duration('5m')
    during: [update, node-update]
  - name: operand-restart
    from: ClusterOperator.config.openshift.io
    when: >-
      !self.namesLastingError() && (self.name.matches('^(etcd|kube-|openshift-apiserver|authentication|operator-lifecycle-manager)')
      || self.complaints().matches('(?i):(6443|443)\\b.*(refused|reset|timeout)|unable to handle the request|apiserver is shutting down|etcdserver:'))
    since: *troubled
    lasts: duration('5m')
    during: control-plane-rollout
  - name: operand-restart
    from: ClusterOperator.config.openshift.io
    when: "!self.namesLastingError()"
    since: *troubled
    lasts: duration('5m')
    all_of: self.homeWorkloads().filter(w, w.isShort())
    during: rollout
  # These run a pod on every node.
  - name: operand-restart
    from: ClusterOperator.config.openshift.io
    when: self.isTrue('Available') && !self.namesLastingError() && self.name in ['dns', 'machine-config', 'monitoring', 'network']
    since: *troubled
    lasts: duration('5m')
    during: scale-up
  - name: operand-restart
    from: ClusterVersion.config.openshift.io
    when: self.conditionOf('Failing').reason.startsWith('ClusterOperator')
    since: self.conditionOf('Failing').lastTransitionTime
    lasts: duration('5m')
    all_of: list('ClusterOperator.config.openshift.io').gatheredOnly().filter(o, has(o.troubledSince()))
    during: operand-restart
  - name: operand-restart
    from: APIService.apiregistration.k8s.io
    when: self.conditionOf('Available').reason != 'ServiceNotFound'
    since: self.conditionOf('Available').lastTransitionTime
    lasts: duration('4m')
    during: disruption

  # Other operators, and their resources.
  - name: catalog-start
    from: CatalogSource.operators.coreos.com
    when: self.catalogPods().all(p, !p.isHeldUp())
    since: self.catalogPods().map(p, timestamp(p.metadata.creationTimestamp)).min().orValue(self.metadata.creationTimestamp)
    lasts: duration('5m')
    says: "{{ self }} is loading its index"
  - name: catalog-start
    from: Subscription.operators.coreos.com
    since: self.status.conditions.filter(c, c.status == 'True').map(c, timestamp(c.lastTransitionTime)).min().orValue(self.status.lastUpdated)
    lasts: duration('5m')
    all_of: list('CatalogSource.operators.coreos.com').gatheredOnly().filter(c, c.isUnreachable())
    during: catalog-start
  - name: dependency-install
    from: ClusterServiceVersion.operators.coreos.com
    when: plansIn(self.namespace).exists(p, p.status.phase in ['Planning', 'Installing'])
    since: self.unwellSince()
    lasts: duration('10m')
    says: OLM is installing what {{ self }} needs
  - name: operator-install
    from: ClusterServiceVersion.operators.coreos.com
    when: >-
      self.status.phase in ['InstallReady', 'Installing', 'Replacing', 'Deleting']
      || (self.status.phase == 'Pending' && self.status.reason != 'RequirementsNotMet')
    since: self.unwellSince()
    lasts: duration('10m')
    says: OLM is installing or replacing {{ self }}
  - name: reconcile
    from: "*.*.*"
    when: "!(self.kind in ['ClusterOperator', 'MachineConfigPool']) && self.isReconciling()"
    since: self.status.conditions.map(c, timestamp(c.lastTransitionTime)).max()
    lasts: duration('10m')
    says: the controller of {{ self }} is still reconciling it
  - name: reconcile
    from: "*.*.*"
    when: >-
      !(self.kind in ['ClusterOperator', 'MachineConfigPool'])
      && !complaintsOf(self).exists(c, c.isError || c.message.namesError())
    since: self.metadata.creationTimestamp
    lasts: duration('5m')
    says: "{{ self }} was just created"
  - name: metrics-warm-up
    from: HorizontalPodAutoscaler.autoscaling
    when: self.conditionOf('ScalingActive').message.matches('no metrics returned|did not receive metrics')
    since: self.conditionOf('ScalingActive').lastTransitionTime
    lasts: duration('10m')
    says: the pods of {{ self }} have no metrics yet

  # In these, the finding's own evidence is the operation. Its signature's `grace` says how long that may take.
  - {name: address-handover, says: keepalived is moving the address to another node}
  - {name: dns-propagation, says: the DNS record is still propagating}
  - {name: volume-operation, says: the storage driver is still working on the volume}
  - {name: log-burst, says: the collector is catching up after a burst of logs}
  - {name: disk-recheck, says: the etcd operator has not measured the disks again yet}
