# What nodes, machines and pools depend on.
format: 1
relations:
  - name: machine
    from: Node
    to: "[self.machineOf(), listWhere('Machine.machine.openshift.io', 'status.nodeRef.name', self.name)]"
    because: "{{ self }} runs on {{ cause }}"
    through: true
  - name: machine
    from: Node
    to: >-
      self.isLost() ? list('CertificateSigningRequest.certificates.k8s.io').gatheredOnly().filter(r,
      r.isPendingRequest() && r.spec.signerName != 'kubernetes.io/kubelet-serving' && r.requestingNode() == self.name) :
      null
    because: the kubelet of {{ self }} waits for {{ cause }}
  - name: machine
    from: Node
    to: >-
      self.hasConfigError() && self.awaitsConfig() && !self.isLost() ?
      ref('MachineConfig.machineconfiguration.openshift.io', '', self.configNote('desiredConfig')) : null
    because: "{{ self }} was cordoned to apply {{ cause }}"
  - name: machine
    from: Node
    to: &holding >-
      self.isLost() || !(self.isDraining() || self.spec.unschedulable) ? null
      : [listWhere('Pod', 'spec.nodeName', self.name).gatheredOnly().map(p, p.budgetsHolding()).flatten().distinct(),
      self.isDraining() ? fullBudgetsWithoutPods() : []]
    because: &held "the drain of {{ self }} is blocked by {{ cause }}"
  - name: machine
    from: Node
    to: &leaving >-
      self.isDraining() && !self.isLost() ? listWhere('Pod', 'spec.nodeName', self.name).filter(p, p.isDeleting()) : null
    because: *held
  - {name: drain, from: Node, to: *holding, because: *held, through: true}
  - {name: drain, from: Node, to: *leaving, because: *held, through: true}
  - name: machine
    from: Machine.machine.openshift.io
    to: >-
      cel.bind(host, self.annotations['metal3.io/BareMetalHost'].split('/'), ref('BareMetalHost.metal3.io',
      host.first(), host.last()))
    because: "{{ self }} runs on {{ cause }}"
    through: true
  - name: machine
    from: Machine.machine.openshift.io
    to: >-
      self.status.phase == 'Provisioned' ?
      list('CertificateSigningRequest.certificates.k8s.io').gatheredOnly().filter(r, r.isPendingRequest() &&
      r.spec.username.endsWith(':node-bootstrapper')) : null
    because: "{{ self }} has no node yet, and {{ cause }} for a new node is not approved"
  - name: network-agent
    from: Node
    to: >-
      [listWhere('Pod', 'spec.nodeName', self.name).filter(p, p.name.matches('^(ovnkube-node|sdn)-')),
      ref('DaemonSet.apps', 'openshift-ovn-kubernetes', 'ovnkube-node'), ref('Deployment.apps',
      'openshift-ovn-kubernetes', 'ovnkube-control-plane')]
    because: "{{ self }} gets its network from {{ cause }}"
  - name: removal
    from: Machine.machine.openshift.io
    to: "self.isDeleting() ? ref('Node', '', self.status.nodeRef.name) : null"
    because: "{{ self }} waits for the drain of {{ cause }}"
  - name: parts
    from: [MachineSet.machine.openshift.io, ControlPlaneMachineSet.machine.openshift.io]
    to: >-
      cel.bind(machines, (self.owned('Machine.machine.openshift.io') + selected('Machine.machine.openshift.io',
      self.namespace, self.spec.selector)).gatheredOnly(), [machines, machines.map(m, ref('Node', '',
      m.status.nodeRef.name)).filter(n, n.isLost())])
    because: "{{ cause }} belongs to {{ self }}"
    through: true

  - name: nodes
    from: MachineConfigPool.machineconfiguration.openshift.io
    to: self.poolNodes().filter(n, n.hasConfigError())
    because: "{{ cause }} is in {{ self }}, and cannot apply its configuration"
    through: true
  - name: waits
    from: MachineConfigPool.machineconfiguration.openshift.io
    to: self.poolNodes().filter(n, n.awaitsConfig() || n.isLost() || n.spec.unschedulable)
    because: "{{ self }} waits for {{ cause }}"
    through: true
  - name: operators
    from: ClusterVersion.config.openshift.io
    to: >-
      self.conditionOf('Progressing').message.contains('machine-config') ?
      list('MachineConfigPool.machineconfiguration.openshift.io').filter(p, !p.isTrue('Updated')) : null
    because: "{{ self }} waits for the machine-config operator, which waits for {{ cause }}"
