# What the platform's operators, etcd, static pods and certificates depend on.
# An EtcdMember is no API object: it stands for the member of that name.
format: 1
relations:
  - name: members
    from: EtcdMember
    to: >-
      [ref('Node', '', self.name), etcdPodOn(self.name), listWhere('Machine.machine.openshift.io',
      'status.nodeRef.name', self.name)]
    because: "{{ self }} runs on {{ cause }}"
  - name: members
    from: Etcd.operator.openshift.io
    to: >-
      [list('Node').filter(n, n.isControlPlane() && n.isLost()), etcdPods(), etcdPods().map(p, ref('EtcdMember', '',
      p.spec.nodeName))]
    because: etcd needs {{ cause }}
  - name: members
    from: Pod
    to: >-
      [list('Node').filter(n, n.isControlPlane() && n.isLost()), etcdPods(), ref('Etcd.operator.openshift.io', '',
      'cluster')]
    because: "{{ self }} depends on etcd, which needs {{ cause }}"
  - name: operands
    from: ClusterOperator.config.openshift.io
    to: "self.name == 'etcd' ? [ref('Etcd.operator.openshift.io', '', 'cluster'), etcdPods()] : null"
    because: "{{ self }} runs {{ cause }}"
    timed: true
    through: true
  # Not timed: the operator can give up on a pool before the pool calls itself degraded.
  - name: operands
    from: ClusterOperator.config.openshift.io
    to: >-
      self.name == 'machine-config' && self.complaints().matches('(?i)pool') ?
      list('MachineConfigPool.machineconfiguration.openshift.io').filter(p, !p.isTrue('Updated') || p.isTrue('Degraded')
      || p.spec.paused) : null
    because: "{{ self }} waits for {{ cause }}"
  - name: operands
    from: ClusterOperator.config.openshift.io
    to: >-
      self.name == 'machine-api' && self.complaints().matches('(?i)machines|replica count') ?
      list('Machine.machine.openshift.io') : self.name == 'control-plane-machine-set' ?
      list('ControlPlaneMachineSet.machine.openshift.io') : null
    because: "{{ self }} waits for {{ cause }}"
    timed: true
  - name: operands
    from: ClusterOperator.config.openshift.io
    to: >-
      self.name == 'operator-lifecycle-manager-packageserver' ? ref('ClusterServiceVersion.operators.coreos.com',
      'openshift-operator-lifecycle-manager', 'packageserver') : null
    because: "{{ self }} reports on {{ cause }}"
  - name: parts
    from: [Etcd.operator.openshift.io, KubeAPIServer.operator.openshift.io, KubeControllerManager.operator.openshift.io, KubeScheduler.operator.openshift.io]
    to: >-
      self.status.nodeStatuses.filter(s, s.targetRevision > s.currentRevision).map(s, [ref('Node', '', s.nodeName),
      list('Pod', 'openshift-' + self.staticPodName()).filter(p, p.spec.nodeName == s.nodeName &&
      (!p.name.startsWith('installer-') || p.name.startsWith('installer-' + string(s.targetRevision) + '-')))])
    because: the rollout of {{ self }} waits for {{ cause }}

  # Only expired certificates are followed: other faults of a Secret have links of their own.
  - name: parts
    from: IngressController.operator.openshift.io
    to: >-
      [ref('Secret', 'openshift-ingress', self.spec.defaultCertificate.name.orValue('router-certs-' +
      self.name))].filter(s, s.hasExpired())
    because: "{{ self }} serves {{ cause }}"
    through: true
  - name: dependencies
    from: ClusterOperator.config.openshift.io
    to: >-
      self.complaints().matches('(?i)certificate has expired|CertExpired') ? ['openshift-ingress', 'openshift-config',
      'openshift-' + self.name].map(home, list('Secret', home).filter(s, s.hasExpired())) : null
    because: "{{ self }} reports an expired certificate, and {{ cause }} contains one"

  - name: endpoints
    from: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
    to: >-
      [list('Node').filter(n, self.name.contains('-' + n.name.split('.').first() + '-to-') || self.name.endsWith('-' +
      n.name.split('.').first())), listWhere('Pod', 'status.podIP', hostOf(self.spec.targetEndpoint)).filter(p,
      !p.spec.hostNetwork || p.name.startsWith('kube-apiserver-')), listWhere('Service', 'spec.clusterIP',
      hostOf(self.spec.targetEndpoint)), ref('ClusterOperator.config.openshift.io', '', 'network')]
    because: the connection that {{ self }} tests depends on {{ cause }}
  - name: approver
    from: CertificateSigningRequest.certificates.k8s.io
    to: >-
      [ref('Deployment.apps', 'openshift-cluster-machine-approver', 'machine-approver'),
      ref('ClusterOperator.config.openshift.io', '', 'machine-approver')]
    because: "{{ self }} would be approved by {{ cause }}"
    timed: true
