# What egress IPs, SR-IOV, tuning, OS images, Leases and the API server's queues depend on.
format: 1
relations:
  - name: egress
    from: EgressIP.k8s.ovn.org
    to: >-
      [egressNodes().filter(n, n.isLost()),
      self.spec.egressIPs.map(address, ref('CloudPrivateIPConfig.cloud.network.openshift.io', '', address))]
    because: "{{ self }} needs {{ cause }} for its addresses"
  - name: peers
    from: Pod
    to: list('Node').filter(n, n.isLost())
    because: "{{ self }} has tunnels to {{ cause }}"
  - name: scheduling
    from: Pod
    to: >-
      list('SriovNetworkNodePolicy.sriovnetwork.openshift.io').gatheredOnly()
      .filter(p, p.spec.resourceName in said.extractAll('Insufficient openshift\\.io/(\\w+)'))
    because: "{{ self }} requests the resource that {{ cause }} should provide"
  - name: machine
    from: Node
    to: >-
      list('PerformanceProfile.performance.openshift.io').gatheredOnly()
      .filter(p, self.isLost() && selects(p.spec.nodeSelector, self.labels) && self.lacksReservedCpus(p))
    because: the kubelet of {{ self }} gets its reserved CPUs from {{ cause }}
  - name: parts
    from: PerformanceProfile.performance.openshift.io
    to: >-
      cel.bind(degraded, self.conditionOf('Degraded'),
      [ref('MachineConfigPool.machineconfiguration.openshift.io', '', degraded.message.extract('^Machine config pool (\\S+) Degraded')),
      degraded.reason.startsWith('KubeletConfig') ? ref('KubeletConfig.machineconfiguration.openshift.io', '', 'performance-' + self.name) : null])
    because: "{{ self }} repeats the status of {{ cause }}"
  - name: waits
    from: MachineConfigPool.machineconfiguration.openshift.io
    to: >-
      self.isTrue('ImageBuildDegraded') ? list('MachineOSBuild.machineconfiguration.openshift.io').gatheredOnly()
      .filter(b, b.osConfigOf().spec.machineConfigPool.name == self.name) : null
    because: "{{ self }} needs the image from {{ cause }}"
  - name: parts
    from: MachineOSBuild.machineconfiguration.openshift.io
    to: ref('Job.batch', 'openshift-machine-config-operator', 'build-' + self.name)
    because: "{{ self }} is run by {{ cause }}"
    through: true
  - name: heartbeats
    from: Node
    to: signsOf('kube-controller-manager')
    because: the controller manager checks the heartbeats of {{ self }}, and {{ cause }} is not healthy
  - name: holder
    from: Lease.coordination.k8s.io
    to: "[self.holderOf(), self.holderOf().nodeOf()]"
    because: "{{ self }} is renewed from {{ cause }}"
  - name: members
    from: PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io
    to: "[etcdPods(), ref('Etcd.operator.openshift.io', '', 'cluster')]"
    because: the requests of {{ self }} wait for {{ cause }}
