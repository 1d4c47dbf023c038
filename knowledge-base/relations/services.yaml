# What the platform does for everybody, and the words by which an error shows that this failed. `said` is the evidence.
format: 1
relations:
  - name: mentions
    from: "*"
    to: >-
      self.namespace != 'openshift-etcd' && said.matches('etcdserver: |(?i)leader ?election lost|failed to renew lease|Timeout: request did not complete|unable to return a response in the time')
      ? [etcdPods(), ref('Etcd.operator.openshift.io', '', 'cluster'), operatorNamed('etcd')] : null
    because: its error shows a slow API server, which stores its data in {{ cause }}
  - name: mentions
    from: "*"
    to: >-
      said.matches('(172\\.30\\.0\\.1:443|:6443)\\S* (connect: connection refused|i/o timeout)')
      ? [podsNamed('openshift-kube-apiserver', 'kube-apiserver-'), operatorNamed('kube-apiserver')] : null
    because: it cannot reach the API, which is served by {{ cause }}
    timed: true
  - name: mentions
    from: Pod
    to: >-
      !self.spec.hostNetwork && said.matches('(?i)network sandbox|plugin type=|CNI |NetworkPluginNotReady|dial (tcp|udp) (172\\.30|10\\.1[23][0-9])\\S+ (i/o timeout|connect: no route)')
      ? listWhere('Pod', 'spec.nodeName', self.spec.nodeName).gatheredOnly().filter(p, p.isNetworkAgent() || (p.name.contains('sriov') && said.matches('(?i)sr-?iov'))) : null
    because: its error is about the pod network, which {{ cause }} sets up on that node
  - name: mentions
    from: "*"
    to: >-
      said.matches('lookup \\S+( on \\S+:53)?: (read |dial |write |server misbehaving|i/o timeout)|Temporary failure in name resolution')
      ? [podsNamed('openshift-dns', 'dns-default-'), podsNamed('kube-system', 'coredns-'), operatorNamed('dns')] : null
    because: its DNS lookups fail, and DNS is provided by {{ cause }}
  - name: mentions
    from: "*"
    to: >-
      !self.namespace.startsWith('openshift-ingress') && self.name != 'ingress' && said.matches('(https?://|canonical host )[^/ ]*\\.apps\\.')
      ? [podsNamed('openshift-ingress-operator', 'ingress-operator-'), ref('IngressController.operator.openshift.io', 'openshift-ingress-operator', 'default'), podsNamed('openshift-ingress', 'router-default-'), operatorNamed('ingress')] : null
    because: it calls a route, which is served by {{ cause }}
    timed: true
  - name: mentions
    from: "*"
    to: >-
      self.namespace != 'openshift-image-registry' && said.contains('image-registry.openshift-image-registry.svc')
      ? [podsNamed('openshift-image-registry', 'image-registry-'), operatorNamed('image-registry')] : null
    because: it uses the internal image registry, which depends on {{ cause }}
  - name: mentions
    from: "*"
    to: >-
      said.matches('metrics API|metrics\\.k8s\\.io|thanos-querier|prometheus-k8s\\.')
      ? [ref('APIService.apiregistration.k8s.io', '', 'v1beta1.metrics.k8s.io'), podsNamed('kube-system', 'metrics-server-'),
      ['prometheus-adapter-', 'metrics-server-', 'prometheus-k8s-', 'thanos-querier-'].map(start, podsNamed('openshift-monitoring', start))] : null
    because: it gets no metrics, and metrics are provided by {{ cause }}
  - name: mentions
    from: "*"
    to: >-
      said.matches('unable to handle the request \\(\\w+ [a-z]+\\.[a-z]+\\.openshift\\.io') ? operatorNamed('openshift-apiserver')
      : said.contains('unable to find annotation openshift.io/sa.scc') ? operatorNamed('kube-controller-manager')
      : said.contains('node.cloudprovider.kubernetes.io/uninitialized') ? operatorNamed('cloud-controller-manager')
      : said.matches('(?i)secrets? \\S*(cloud-credentials|-creds)\\S* (was )?not found') ? operatorNamed('cloud-credential') : null
    because: it needs something that {{ cause }} should provide
  - name: mentions
    from: "*"
    to: >-
      said.matches(':10250\\S* .*tls: internal error') ? list('CertificateSigningRequest.certificates.k8s.io').gatheredOnly()
      .filter(r, r.isPendingRequest() && r.spec.signerName == 'kubernetes.io/kubelet-serving') : null
    because: a kubelet has no serving certificate, and {{ cause }} is not approved
  - name: mentions
    from: "*.operators.coreos.com"
    to: >-
      said.matches('(?i)unpack') ? [list('Job.batch', 'openshift-marketplace').gatheredOnly(),
      list('Pod', 'openshift-marketplace').gatheredOnly().filter(p, p.parent().kind == 'Job')] : null
    because: its operator bundle is unpacked by {{ cause }}

  - name: mentions
    from: Pod
    to: >-
      !said.matches('(?:Mount|Map|Attach)Volume|attach or mount|enough free storage') ? null
      : [self.storagePods(), said.extractAll('driver name (\\S+) not found').distinct().map(d, d.driverPods()),
      self.claimsOf().map(c, driverOf(c)).filter(d, has(d)).map(d, d.storageBehind())]
    because: its volume is served by {{ cause }}
  - name: mentions
    from: [PersistentVolumeClaim, VolumeAttachment.storage.k8s.io]
    to: >-
      cel.bind(driver, self.spec.attacher.orValue(driverOf(self)), has(driver) ? [driver.driverPods().filter(p, p.parent().kind != 'DaemonSet'), driver.storageBehind()] : null)
    because: "{{ self }} is served by {{ cause }}"
  - name: mentions
    from: "*.*cert-manager.io"
    to: >-
      said.matches('Waiting on certificate issuance|Waiting for (DNS|HTTP)-01') ? podsNamed('cert-manager', 'cert-manager-') : null
    because: it waits for an ACME challenge, which is handled by {{ cause }}
  # A guard pod only repeats the readiness of the static pod beside it, for the sake of a disruption budget.
  - name: mentions
    from: Pod
    to: >-
      !self.isOfPlatform() || !self.name.contains('-guard-') ? null
      : listWhere('Pod', 'spec.nodeName', self.spec.nodeName).gatheredOnly().filter(p, p.namespace == self.namespace && p != self && p.isLive())
    because: "{{ self }} can be ready only when {{ cause }} is ready"

  # Nodes that are asked for and do not come would have had room.
  - name: scheduling
    from: Pod
    to: >-
      cel.bind(selector, self.spec.nodeSelector.orValue({}), machinesWithoutNodes().filter(m, size(selector) > 0
      ? entries(selector).all(e, m.spec.metadata.labels[e.key] == e.value || e.key == 'node-role.kubernetes.io/' + m.roleOf())
      : said.matches('Insufficient (cpu|memory)|Too many pods|no nodes available') || !hasWorkers()))
    because: "{{ self }} could run on the node of {{ cause }}, which has not joined the cluster"
  - name: scheduling
    from: Pod
    to: said.extractAll('Insufficient ([a-z0-9.-]+/[A-Za-z0-9_.-]*[A-Za-z0-9])').distinct().map(device, device.devicePlugins())
    because: "{{ self }} requests a device that depends on {{ cause }}"
  - name: machine
    from: Machine.machine.openshift.io
    to: >-
      has(self.status.errorMessage) ? null : ref('Deployment.apps', 'openshift-machine-api', 'machine-api-controllers')
    because: "{{ self }} is managed by {{ cause }}"
    timed: true
  - name: mentions
    from: BareMetalHost.metal3.io
    to: ref('Deployment.apps', 'openshift-machine-api', 'metal3')
    because: "{{ self }} is managed by {{ cause }}"
    timed: true

  # Not all operators mark what they make as their own.
  - name: parts
    from: "*.*.*"
    to: >-
      self.namespace == '' || self.group.endsWith('.k8s.io') ? null : ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps']
      .map(kind, selected(kind, self.namespace, {'app.kubernetes.io/instance': self.name}).gatheredOnly())
    because: "{{ cause }} is labeled as part of {{ self }}"
  - name: parts
    from: "*.*.*"
    to: >-
      self.namespace == '' || self.group.endsWith('.k8s.io') || self.name in ['default', 'cluster'] ? null
      : ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps'].map(kind, list(kind, self.namespace).gatheredOnly()).flatten()
      .filter(w, !has(owner(w)) && w.name.startsWith(self.name + '-'))
    because: "{{ cause }} is named after {{ self }}"
  - name: parts
    from: Application.argoproj.io
    to: >-
      self.status.resources.filter(r, r.health.status != 'Healthy').map(r, ref(r.kind + (has(r.group) ? '.' + r.group : ''), r.namespace, r.name))
    because: "{{ self }} deploys {{ cause }}"
  - name: references
    from: [Backup.velero.io, Schedule.velero.io, Restore.velero.io, BackupRepository.velero.io]
    to: >-
      [ref('BackupStorageLocation.velero.io', self.namespace, self.spec.storageLocation.orValue(self.spec.template.storageLocation).orValue(self.spec.backupStorageLocation)),
      ref('Backup.velero.io', self.namespace, self.spec.backupName)]
    because: "{{ self }} uses {{ cause }}"
  - name: references
    from: [VirtualMachine.kubevirt.io, VirtualMachineInstance.kubevirt.io, VirtualMachineInstanceMigration.kubevirt.io]
    to: >-
      [ref('VirtualMachineInstance.kubevirt.io', self.namespace, self.spec.vmiName), [self.spec.volumes, self.spec.template.spec.volumes].flatten()
      .map(v, [ref('DataVolume.cdi.kubevirt.io', self.namespace, v.dataVolume.name),
      ref('PersistentVolumeClaim', self.namespace, v.persistentVolumeClaim.claimName.orValue(v.dataVolume.name))])]
    because: "{{ self }} uses {{ cause }}"
