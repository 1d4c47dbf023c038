# What an alert is about. Its subject is named as Prometheus names a series: KubePodNotReady{pod=cart-0}.
format: 1
relations:
  - name: alerted
    from: Alert
    to: >-
      cel.bind(label, self.name.extract('\\{(\\w+)='), cel.bind(value, self.name.extract('=(.*)\\}$'), cel.bind(kind,
      label != 'name' ? {'pod': 'Pod', 'service': 'Service', 'deployment': 'Deployment.apps', 'statefulset':
      'StatefulSet.apps', 'daemonset': 'DaemonSet.apps', 'job_name': 'Job.batch', 'persistentvolumeclaim':
      'PersistentVolumeClaim', 'poddisruptionbudget': 'PodDisruptionBudget.policy', 'horizontalpodautoscaler':
      'HorizontalPodAutoscaler.autoscaling', 'resourcequota': 'ResourceQuota', 'node': 'Node', 'exported_node': 'Node',
      'instance': 'Node', 'pool': 'MachineConfigPool.machineconfiguration.openshift.io'}[label] :
      self.name.startsWith('ClusterOperator') ? (value == 'version' ? 'ClusterVersion.config.openshift.io' :
      'ClusterOperator.config.openshift.io') : self.name.startsWith('Csv') ?
      'ClusterServiceVersion.operators.coreos.com' : self.name.startsWith('Machine') ? 'Machine.machine.openshift.io' :
      self.name.startsWith('OperatorHub') ? 'CatalogSource.operators.coreos.com' : 'APIService.apiregistration.k8s.io',
      [ref(kind, kind.matches('^(Node|Cluster[OV]|APIService|MachineConfigPool)') ? '' : self.namespace, value),
      ref('Alert', self.namespace, self.name.extract('^(\\w+)\\{'))])))
    because: "{{ self }} is about {{ cause }}"
  # Alerts whose labels name no object, or only the exporter of their metric.
  - name: watched
    from: Alert
    to: >-
      self.name.startsWith('etcd') ? [etcdPods(), ref('Etcd.operator.openshift.io', '', 'cluster'),
      ref('ClusterOperator.config.openshift.io', '', 'etcd')] : self.name.startsWith('KubeAPI') ? [etcdPods(),
      ref('ClusterOperator.config.openshift.io', '', 'kube-apiserver')] : self.name.matches('^(MC[CD]|MachineConfig)') ?
      list('MachineConfigPool.machineconfiguration.openshift.io') : self.name.matches('^(Ceph|ODF|OSD)') ?
      list('CephCluster.ceph.rook.io') : self.name.startsWith('MachineApprover') ?
      list('CertificateSigningRequest.certificates.k8s.io') : self.name.startsWith('InstallPlan') ?
      list('InstallPlan.operators.coreos.com') : self.name.startsWith('KubeletDown') || self.namespace == 'kube-system'
      ? list('Node').filter(n, n.isLost()) : null
    because: "{{ self }} monitors {{ cause }}"
    timed: true
  - name: watched
    from: Alert
    to: >-
      self.name.matches('^TargetDown\\{') ? selected('Pod', self.namespace, ref('Service', self.namespace,
      self.name.extract('=(.*)\\}$')).spec.selector).filter(p, !p.isTrue('Ready') || p.nodeOf().isLost()) : null
    because: "{{ self }} is about the Service of {{ cause }}"
    timed: true
  - name: surroundings
    from: Alert
    to: >-
      self.name.matches('^[^{]*(Down|Absent|Missing|NotReady|Unavailable|Degraded|NoReady|NoRunning|Errors)[^{]*($|\\{(pod|service)=)')
      && !self.name.matches('^(Kube(Pod|Node)|Node)') ? ref('Namespace', '', self.namespace) : null
    because: "{{ self }} monitors a component in {{ cause }}"
    timed: true
