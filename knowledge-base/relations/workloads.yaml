# What workloads depend on. Each relation leads from an object in trouble to the objects that could be the reason.
format: 1
relations:
  - name: parts
    from: Deployment.apps
    to: self.owned('ReplicaSet.apps').filter(r, r.spec.replicas > 0)
    because: "{{ self }} owns {{ cause }}"
    through: true
  - name: parts
    from: DeploymentConfig.apps.openshift.io
    to: self.owned('ReplicationController').filter(r, r.spec.replicas > 0)
    because: "{{ self }} owns {{ cause }}"
    through: true
  - name: parts
    from: [Deployment.apps, ReplicaSet.apps, ReplicationController, StatefulSet.apps, DaemonSet.apps, Job.batch]
    to: self.owned('Pod').filter(p, !p.isTrue('Ready') || p.isDeleting())
    because: "{{ self }} owns {{ cause }}"
    through: true
  # Some collectors leave ReplicaSets out.
  - name: parts
    from: Deployment.apps
    to: >-
      has(self.owned('ReplicaSet.apps').first()) ? null
      : selected('Pod', self.namespace, self.spec.selector).filter(p, !p.isTrue('Ready'))
    because: "{{ self }} selects {{ cause }}"
    through: true
  - name: parts
    from: CronJob.batch
    to: self.owned('Job.batch')
    because: "{{ self }} owns {{ cause }}"
  - name: active-run
    from: CronJob.batch
    to: "self.spec.concurrencyPolicy == 'Forbid' ? self.owned('Job.batch').filter(j, !j.isTrue('Complete') && !j.isTrue('Failed')) : null"
    because: "{{ self }} waits for {{ cause }} to finish"
  - name: scaler
    from: [Deployment.apps, StatefulSet.apps]
    to: "self.spec.replicas == 0 && self.hasFailedOwner() ? self.scalerOf() : null"
    because: "{{ self }} is kept at zero replicas by {{ cause }}"
    through: true
  - name: parts
    from: PodDisruptionBudget.policy
    to: selected('Pod', self.namespace, self.spec.selector).filter(p, !p.isTrue('Ready'))
    because: "{{ self }} selects {{ cause }}, which is not ready"
  - name: parts
    from: "*.*.*"
    to: >-
      [self.owned('Deployment.apps'), self.owned('StatefulSet.apps'), self.owned('DaemonSet.apps'), self.owned('Job.batch'),
      self.owned('PersistentVolumeClaim')]
    because: "{{ self }} owns {{ cause }}"
    through: true

  - name: node
    from: Pod
    to: >-
      self.nodeOf().isLost() || self.nodeOf().isTrue('NetworkUnavailable') || !present(self.nodeOf()) ? self.nodeOf() : null
    because: "{{ self }} is on {{ cause }}"
    timed: true
    through: true
  - name: pressure
    from: Pod
    to: >-
      self.nodeOf().status.conditions.exists(c, c.type.endsWith('Pressure') && c.status == 'True') ? self.nodeOf() : null
    because: "{{ self }} is on {{ cause }}, which is low on resources"
    timed: true
  # The parts of one product often wait for each other in init containers.
  - name: awaited
    from: Pod
    to: >-
      !has(self.runningInit()) ? null : list('Pod', self.namespace).gatheredOnly().filter(p, p.isLive() && !p.isTrue('Ready')
      && !has(p.runningInit()) && p.controller() != self.controller() && p.topOwner() == self.topOwner())
    because: "{{ self }} waits in an init container, and {{ cause }} of the same {{ self.topOwner().kind }} is not ready"
  - name: scheduling
    from: Pod
    to: >-
      self.conditionOf('PodScheduled').message.matches('were unschedulable|taint')
      ? closedOf(self.nodesFor('reopened')) : null
    because: "{{ self }} could run on {{ cause }}, which does not accept new pods"
    timed: true

  - name: scheduler
    from: Pod
    to: >-
      ifShown(self.spec.schedulerName).orValue('default-scheduler') != 'default-scheduler' ? null
      : signsOf('kube-scheduler').filter(sign, sign != self)
    because: "{{ self }} waits for the scheduler, and {{ cause }} is not healthy"
  - name: controller-manager
    from: [Deployment.apps, StatefulSet.apps, DaemonSet.apps, ReplicaSet.apps, CronJob.batch]
    to: signsOf('kube-controller-manager')
    because: "{{ self }} waits for the controller manager, and {{ cause }} is not healthy"
    timed: true
  - name: parts
    from: [Lease.coordination.k8s.io, ComponentStatus]
    to: partsOf('kube-' + self.name.replace('kube-', ''))
    because: "{{ self }} represents {{ cause }}"

  - name: volumes
    from: Pod
    to: self.claimsOf()
    because: "{{ self }} mounts {{ cause }}"
  - name: volumes
    from: PersistentVolumeClaim
    to: "[ref('PersistentVolume', '', self.spec.volumeName), has(self.spec.volumeName) ? null : ref('StorageClass.storage.k8s.io', '', self.spec.storageClassName)]"
    because: "{{ self }} needs {{ cause }}"
    through: true
  - name: volumes
    from: PersistentVolume
    to: listWhere('VolumeAttachment.storage.k8s.io', 'spec.source.persistentVolumeName', self.name)
    because: "{{ self }} is attached by {{ cause }}"
    through: true
  # A driver's controller has the provisioner sidecar, and is named after the driver or passes its name to a container.
  - name: volumes
    from: StorageClass.storage.k8s.io
    to: >-
      (list('Deployment.apps') + list('StatefulSet.apps')).filter(d, d.containers().exists(c, c.name.contains('provisioner'))
      && (self.provisioner.split('.').exists(word, !(word in ['csi', 'com', 'io', 'storage']) && word in d.name.split('-'))
      || d.containers().exists(c, c.args.exists(a, string(a).contains(self.provisioner)) || c.env.exists(e, e.value == self.provisioner))))
    because: "{{ self }} is provisioned by {{ cause }}"
    through: true

  # A missing object is rarely the deepest cause if something is meant to make it.
  - name: producer
    from: Secret
    to: >-
      [self.makersOf(), has(self.serviceCertifiedBy()) ? serviceCaParts() : null]
    because: "{{ self }} is created by {{ cause }}"
  # By convention, a field of the spec that ends in Ref names another object.
  - name: references
    from: "*.*.*"
    to: >-
      typeOf(self.spec) != 'map' ? null
      : entries(self.spec).filter(e, e.key.endsWith('Ref') && typeOf(e.value) == 'map')
      .map(e, ref(kindOf(e.value.group.orValue(e.value.apiGroup), e.value.kind.orValue(e.key.extract('(?i)(secret|configmap|issuer|secretstore)Ref$'))),
      e.value.namespace.orValue(self.namespace), e.value.name))
    because: "{{ self }} refers to {{ cause }}"
  - name: references
    from: HorizontalPodAutoscaler.autoscaling
    to: ref(kindOf(null, self.spec.scaleTargetRef.kind), self.namespace, self.spec.scaleTargetRef.name)
    because: "{{ self }} scales {{ cause }}"
  # A StatefulSet or DaemonSet has no ReplicaSet, so the refusal of its pods is a second finding about itself.
  - name: itself
    from: "*"
    to: self
    because: this is why the pods of {{ self }} cannot run

  - name: contents
    from: Namespace
    to: >-
      [list('Deployment.apps', self.name), list('DaemonSet.apps', self.name), list('StatefulSet.apps', self.name),
      list('Job.batch', self.name), list('Pod', self.name).filter(p, p.parent() == p || p.isTrue('Ready')),
      list('PersistentVolumeClaim', self.name).filter(c, c.status.phase != 'Bound')]
    because: "{{ cause }} is in {{ self }}"
    through: true

  - name: node
    from: VolumeAttachment.storage.k8s.io
    to: >-
      self.nodeOf().isLost() ? self.nodeOf() : null
    because: "{{ self }} is on {{ cause }}"
    through: true
  # Operators keep an object for each node, named after it.
  - name: node
    from: "*.*.*"
    to: "[ref('Node', '', self.name), self.nodeOf()].filter(n, n.isLost())"
    because: "{{ self }} represents {{ cause }}"
    timed: true

  # What can hold up a deletion.
  - name: remains
    from: Namespace
    to: >-
      self.conditionOf('NamespaceContentRemaining').message.extractAll('([a-z0-9.-]+) has [0-9]+ resource')
      .map(r, kindOf(r.extract('\\.(.*)'), r.extract('^[^.]+'))).filter(kind, has(kind)).map(kind, list(kind, self.name))
    because: "{{ self }} still contains {{ cause }}"
  - name: remains
    from: PersistentVolumeClaim
    to: self.podsMounting()
    because: "{{ self }} is still used by {{ cause }}"
  - name: remains
    from: PersistentVolume
    to: self.usersOfVolume().filter(user, user.kind == 'PersistentVolumeClaim')
    because: "{{ self }} is still bound to {{ cause }}"
  - name: controller
    from: "*.*.*"
    to: >-
      list('ClusterServiceVersion.operators.coreos.com')
      .filter(c, !c.isCopy() && c.spec.customresourcedefinitions.owned.exists(o, o.name == resource(self)))
      .map(c, c.spec.install.spec.deployments.map(d, ref('Deployment.apps', c.namespace, d.name)))
    because: "{{ self }} is managed by {{ cause }}"
  - name: admission
    from: "*"
    to: >-
      [ref('CustomResourceDefinition.apiextensions.k8s.io', '', resource(self)),
      webhookConfigurations().filter(c, c.webhooks.exists(w, w.failurePolicy != 'Ignore' && w.rules.exists(r,
      r.apiGroups.exists(g, g in ['*', self.group]) && r.operations.exists(o, o in ['*', 'UPDATE', 'DELETE'])
      && r.resources.exists(name, name in ['*', resource(self).extract('^[^.]+')]))))]
    because: "changes to {{ self }} go through {{ cause }}"

  - name: owner
    from: "*"
    to: owner(self)
    because: "{{ self }} belongs to {{ cause }}"
