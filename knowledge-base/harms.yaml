# What a bundle can show that makes a change harmful. Advice with such a change is not printed; `says` is, in its place.
#
#   of             the kinds of the object that is changed, which is `self`. It may be known only by name.
#   does           patterns for the command, as in commands.yaml. What `oc debug` or `oc exec` runs is tried too.
#   hurts          CEL: the objects that would suffer, if any. `says` has their names as `hurt`.
#   unless_listed  in place of `hurts`: a kind that the bundle must list in full beside the object
#   one_at_a_time  such a change is printed for only one of a finding's objects, since several at once could hurt
format: 1
harms:
  - name: claim-in-use
    of: PersistentVolumeClaim
    does: &removal [delete, patch *finalizers*]
    hurts: self.podsMounting()
    says: "{{ self }} is still used by {{ hurt }}."
  - name: claim-in-use
    of: PersistentVolumeClaim
    does: &release patch *finalizers*
    unless_listed: Pod
    says: The collected data does not list every pod in {{ self.namespace }}, so a pod may still use {{ self }}.
  - name: volume-in-use
    of: PersistentVolume
    does: *removal
    hurts: self.usersOfVolume()
    says: "{{ self }} is still used by {{ hurt }}."
  - name: definition-in-use
    of: CustomResourceDefinition.apiextensions.k8s.io
    does: [delete, patch *finalizers*, patch *preserveUnknownFields*]
    hurts: self.instances()
    says: "{{ self }} still has the custom resources {{ hurt }}. Their data could be lost."
  - name: definition-in-use
    of: CustomResourceDefinition.apiextensions.k8s.io
    does: *release
    hurts: "self.awaitsItsInstances() && size(self.instances()) == 0 ? self : null"
    says: "{{ self }} is waiting for custom resources that are not in the collected data. They would stay in etcd."
  - name: namespace-in-use
    of: [Namespace, Project.project.openshift.io]
    does: *removal
    hurts: >-
      (['PersistentVolumeClaim', 'StatefulSet.apps', 'Deployment.apps', 'Pod']
      + ref('Namespace', '', self.name).conditionOf('NamespaceContentRemaining').message.extractAll('([a-z0-9.-]+) has [0-9]+ resource')
      .map(r, kindOf(r.extract('\\.(.*)'), r.extract('^[^.]+'))).filter(kind, has(kind))).map(kind, list(kind, self.name))
    says: "{{ self }} still contains {{ hurt }}."
  - name: operator-at-work
    of: "*.*.*"
    does: *release
    hurts: self.operatorsOf().filter(d, d.status.availableReplicas > 0)
    says: "{{ hurt }} is still running and manages {{ self }}. Its log may show why the cleanup does not finish."
  - name: deletion-refused
    of: "*.*.*"
    does: *release
    hurts: >-
      self.status.conditions.filter(c, (c.type.orValue('') + ' ' + c.reason.orValue('')).matches('(?i)Deletion(Is)?Blocked|HasDependents|InUse')
      && c.status == 'True').map(c, c.message.orValue(c.reason).orValue(c.type))
    says: "The controller of {{ self }} is blocking the deletion on purpose: {{ hurt }}"
  - name: mounted
    of: [Secret, ConfigMap]
    does: delete
    hurts: list('Pod', self.namespace).gatheredOnly().filter(p, p.hasWord(self.name) && p.isLive() && p.reads(self))
    says: "{{ self }} is still used by {{ hurt }}."
  - name: service-in-use
    of: Service
    does: delete
    hurts: >-
      [webhookConfigurations().gatheredOnly().filter(c, c.webhooks.exists(w,
        w.clientConfig.service.name == self.name && w.clientConfig.service.namespace == self.namespace)),
      listWhere('APIService.apiregistration.k8s.io', 'spec.service.name', self.name).filter(a, a.spec.service.namespace == self.namespace)]
    says: The API server still calls {{ self }} for {{ hurt }}.
  - name: held-at-zero
    of: [Deployment.apps, StatefulSet.apps]
    does: scale
    hurts: "self.spec.replicas == 0 ? self.scalerOf() : null"
    says: "{{ hurt }} controls the replicas of {{ self }}, and would revert a manual change."
  - name: held-at-zero
    of: [Deployment.apps, StatefulSet.apps]
    does: scale
    hurts: "self.spec.replicas == 0 && self.isIdled() ? self : null"
    says: "{{ self }} was idled. The next connection to its Service scales it up again."

  - name: pod-without-controller
    of: Pod
    does: delete
    hurts: "self.isLive() && !has(owner(self)) ? self : null"
    one_at_a_time: true
    says: "{{ self }} has no controller, so it would not be recreated."
  - name: pod-may-still-write
    of: Pod
    does: [delete --force*, patch *finalizers*]
    hurts: >-
      self.status.phase in ['Succeeded', 'Failed'] ? null : self.spec.volumes.filter(v, has(v.persistentVolumeClaim))
      .map(v, ref('PersistentVolumeClaim', self.namespace, v.persistentVolumeClaim.claimName))
    says: "{{ self }} may still write to {{ hurt }}, and its replacement would write there too."
  - name: budget-guards-quorum
    of: PodDisruptionBudget.policy
    does: [delete, edit, patch]
    hurts: >-
      self.namespace.isOfControlPlane() || self.name.startsWith('rook-ceph-') || owner(self).kind == 'VirtualMachineInstance'
      ? cel.bind(pods, present(self) ? self.podsOf() : [], size(pods) > 0 ? pods : ref('Namespace', '', self.namespace)) : null
    says: "{{ self }} protects a quorum or a virtual machine. Without it, the drain could stop {{ hurt }}."
  - name: budget-guards-last-replicas
    of: PodDisruptionBudget.policy
    does: [delete, edit, patch]
    hurts: >-
      present(self) && self.status.currentHealthy < self.status.expectedPods ? self.podsOf().filter(p, p.isTrue('Ready')) : null
    says: "Some pods that {{ self }} selects are not healthy. Without it, the drain could also stop {{ hurt }}."

  - name: control-plane-at-risk
    of: Node
    does: [
        delete, drain, adm drain, reboot, shutdown, systemctl reboot, systemctl stop, touch *machine-config-daemon-force,
      ]
    hurts: "self.isControlPlane() ? controlPlaneTrouble(self.name) : null"
    one_at_a_time: true
    says: "{{ self }} is a control plane node, and the control plane is already missing {{ hurt }}. Fix that first, or etcd may lose quorum."
  - name: last-node
    of: Node
    does: [delete, drain, adm drain]
    hurts: >-
      cluster.topology == 'SingleReplica' && self.isControlPlane()
      || (!self.isClosed() && present(self) && !list('Node').exists(n, n != self && !n.isClosed() && n.isControlPlane() == self.isControlPlane())
        && (self.isControlPlane() || !list('Node').exists(n, n != self && !n.isClosed() && 'node-role.kubernetes.io/worker' in n.labels)))
      ? self : null
    says: "{{ self }} is the last schedulable node with its role, so its pods could not run anywhere else."
  - name: node-is-being-drained
    of: Node
    does: [uncordon, adm uncordon]
    hurts: "self.isDraining() || self.isBeingRemoved() ? self : null"
    says: "{{ self }} is being drained for an update or for removal. Wait for that to finish."
  - name: machine-is-held
    of: Machine.machine.openshift.io
    does: *release
    hurts: "[self.spec.lifecycleHooks.preDrain, self.spec.lifecycleHooks.preTerminate].flatten().map(hook, hook.owner)"
    says: The deletion of {{ self }} is blocked on purpose by a lifecycle hook of {{ hurt }}.
  - name: control-plane-machine
    of: [Machine.machine.openshift.io, Node]
    does: *removal
    hurts: >-
      self.isControlPlane() || self.labels['machine.openshift.io/cluster-api-machine-role'] in ['master', 'control-plane']
      || owner(self).kind == 'ControlPlaneMachineSet' || ref('Node', '', self.status.nodeRef.name).isControlPlane() ? self : null
    says: "{{ self }} is part of the control plane. Back up etcd, and follow the procedure for replacing an etcd member."
  - name: etcd-at-risk
    of: Pod
    does: [etcdctl defrag]
    hurts: controlPlaneTrouble(self.spec.nodeName)
    one_at_a_time: true
    says: etcd is already missing {{ hurt }}. etcd may lose quorum while the member in {{ self }} is busy.
  - name: claimed-cluster
    of: ClusterClaim.hive.openshift.io
    does: delete
    hurts: ref('ClusterDeployment.hive.openshift.io', self.spec.namespace, self.spec.namespace)
    says: "{{ self }} has claimed {{ hurt }}, which would be destroyed with it."
