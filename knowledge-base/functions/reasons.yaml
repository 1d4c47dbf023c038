# Functions about who can tell why something fails, who makes what, and what has changed.
format: 1
functions:
  # The warnings since the object last got a step further, the latest of each reason. Older ones are over.
  standingWarnings(object): >-
    cel.bind(all, object.events().filter(e, e.uid == '' || !has(object.metadata.uid) || e.uid == object.metadata.uid),
    cel.bind(step, all.filter(e, e.reason in ['Scheduled', 'Started', 'SuccessfulCreate', 'ProvisioningSucceeded']).last().last,
    all.filter(e, e.warning && e.reason != 'BackOff' && !(e.last < step) && !(all.last().last - e.last > duration('35m'))
    && !(age(e.last) > duration('3h')) && !(e.reason == 'FailedScheduling' && has(object.spec.nodeName)))))
  operatorNamed(name): ref('ClusterOperator.config.openshift.io', '', name)
  podsNamed(place, start): list('Pod', place).gatheredOnly().filter(p, p.name.startsWith(start) && p.isLive())
  isFrom(image, source): image.startsWith(source + '/') || image.startsWith(source + ':')
  driverOf(claim): >-
    ref('PersistentVolume', '', claim.spec.volumeName).spec.csi.driver
    .orValue(ref('StorageClass.storage.k8s.io', '', claim.spec.storageClassName).provisioner)
  # A CSI driver's pods have its sidecars, and a word of its name in their own.
  driverPods(driver): >-
    cel.bind(words, driver.extractAll('[a-z]{3,}').filter(w, !(w in ['csi', 'com', 'org', 'storage', 'openshift', 'kubernetes', 'disk', 'ceph'])),
    list('Pod').gatheredOnly().filter(p, words.exists(w, p.name.contains(w))
    && (p.name.matches('csi|provisioner') || p.spec.containers.exists(c, c.name.matches('registrar|provisioner|attacher')))))
  storagePods(pod): >-
    pod.claimsOf().map(c, driverOf(c)).distinct().filter(d, has(d)).map(d, d.driverPods()).flatten()
    .filter(p, p.parent().kind != 'DaemonSet' || !has(pod.spec.nodeName) || p.spec.nodeName == pod.spec.nodeName)
  storageBehind(driver): "driver.contains('.ceph.com') ? list('CephCluster.ceph.rook.io').gatheredOnly() : []"
  machinesWithoutNodes(): list('Machine.machine.openshift.io').gatheredOnly().filter(m, !has(m.status.nodeRef) && !m.isDeleting())
  roleOf(machine): machine.labels['machine.openshift.io/cluster-api-machine-role'].orValue('')
  hasWorkers(): list('Node').exists(n, 'node-role.kubernetes.io/worker' in n.labels)
  # The daemons that offer an extended resource, such as nvidia.com/gpu, or that it waits for.
  devicePlugins(device): >-
    cel.bind(word, device.startsWith('openshift.io/') ? 'sriov' : device.contains('kubevirt.io') ? 'virt-handler' : device.extract('([a-z0-9-]+)\\.[a-z]+/'),
    !has(word) ? [] : [list('Pod').gatheredOnly().filter(p, p.name.contains(word) && p.name.matches('device-plugin|driver|handler|config-daemon')),
    word == 'sriov' ? list('SriovNetworkNodeState.sriovnetwork.openshift.io').gatheredOnly() : []].flatten())
  hostPortsOf(pod): >-
    pod.spec.containers.map(c, c.ports.map(p, p.hostPort.orValue(pod.spec.hostNetwork ? p.containerPort : null))).flatten().filter(n, n > 0)
  podOnHostPort(port): list('Pod').gatheredOnly().find(p, has(p.spec.nodeName) && p.isLive() && port in p.hostPortsOf())
  # A sentence, for a pod that the scheduler refuses for its ports.
  portNote(pod): >-
    cel.bind(port, pod.hostPortsOf().first(), cel.bind(holder, has(port) ? podOnHostPort(port) : null, !has(port) ? '' : ' It
    requests host port ' + string(port) + (has(holder) ? ', which is also requested by ' + string(holder) : '') + '.'))
  # A sentence, for a pod of the platform that was not admitted under an SCC of the platform.
  sccNote(pod): >-
    cel.bind(scc, ref('SecurityContextConstraints.security.openshift.io', '', pod.annotations['openshift.io/scc']),
    pod.isOfPlatform() && scc.name != 'anyuid' && scc.priority > 0 ? ' The pod was admitted with the SCC ' + scc.name + ', which
    has a priority and is therefore chosen before the usual SCC.' : '')
  hasExternalControlPlane(): cluster.topology == 'External'
  homePods(operator): >-
    operator.status.relatedObjects.filter(r, r.resource == 'namespaces' && operator.isAtHomeIn(r.name))
    .map(r, list('Pod', r.name).gatheredOnly()).flatten().filter(p, p.isLive())
  # The operators of a hosted cluster's control plane run on the management cluster.
  operatorPods(operator): >-
    operator.homePods().filter(p, p.name.contains('-operator'))
    + (!hasExternalControlPlane() ? [] : list('Pod').gatheredOnly().filter(p, p.name.like('*' + operator.name + '-operator-*')))
  operandPods(operator): operator.homePods().filter(p, !p.name.contains('-operator'))
  clusterOperatorsOf(object): >-
    list('ClusterOperator.config.openshift.io').gatheredOnly().filter(o, o.status.relatedObjects.exists(r,
    r.group == object.group && r.resource + '.' + r.group == resource(object) && r.name.orValue('') in ['', object.name]))
  # A sentence, for the operators that run outside a hosted cluster.
  hostedNote(name): >-
    !hasExternalControlPlane() || !(name in ['ingress', 'dns', 'network', 'storage', 'image-registry', 'node-tuning',
    'csi-snapshot-controller']) ? '' : 'This is a hosted cluster: the ' + name + ' operator runs on the management cluster, and
    uses the DNS and network of that cluster. '
  topOwner(object): object.controller().owner().orValue(object.controller())

  # The objects that are meant to make a Secret.
  makersOf(secret): >-
    secret.kind != 'Secret' ? [] : [list('Certificate.cert-manager.io', secret.namespace).gatheredOnly().filter(c, c.spec.secretName == secret.name),
    list('ExternalSecret.external-secrets.io', secret.namespace).gatheredOnly().filter(e, e.spec.target.name.orValue(e.name) == secret.name),
    [ref('SealedSecret.bitnami.com', secret.namespace, secret.name)].filter(s, present(s)),
    list('CredentialsRequest.cloudcredential.openshift.io').gatheredOnly()
    .filter(r, r.spec.secretRef.name == secret.name && r.spec.secretRef.namespace == secret.namespace)].flatten()
  serviceCertifiedBy(secret): >-
    secret.kind != 'Secret' ? null : list('Service', secret.namespace).gatheredOnly().find(s, ['alpha', 'beta']
    .exists(stage, s.annotations['service.' + stage + '.openshift.io/serving-cert-secret-name'] == secret.name))
  serviceCaParts(): >-
    [ref('Deployment.apps', 'openshift-service-ca', 'service-ca'), ref('ClusterOperator.config.openshift.io', '', 'service-ca')]
  # In words, who makes an object that a pod needs. Null where that is left to a person.
  makerOf(object, pod): >-
    has(object.serviceCertifiedBy()) ? 'The service-ca controller issues it for Service ' + object.serviceCertifiedBy().name :
    size(object.makersOf()) > 0 ? string(object.makersOf().first()) + ' should create it' : object.name in ['kube-root-ca.crt',
    'openshift-service-ca.crt'] ? 'The controller manager creates it in each namespace' : pod.isOfPlatform() &&
    pod.topOwner().group != 'operators.coreos.com' ? 'A platform operator normally creates it' : null

  isDuring(time, start, end): timestamp(time) >= timestamp(start) - duration('2m') && timestamp(time) <= timestamp(end) + duration('1h')
  isSoonAfter(time, start): has(start) && time.isDuring(start, start)
  releaseNumber(version): >-
    minorOf(version) * 1000 + int(version.extract('^\\d+\\.\\d+\\.(\\d+)').orValue('0'))
  isOlderThan(version, other): version.releaseNumber() < other.releaseNumber()
  revision(set): int(set.annotations['deployment.kubernetes.io/revision'].orValue('0'))
  revisionBefore(set): >-
    set.revision() < 2 ? null : set.parent().owned('ReplicaSet.apps').gatheredOnly().find(other, other.revision() == set.revision() - 1)
  changedFields(container, old): >-
    ['command', 'args', 'env', 'envFrom', 'resources', 'ports', 'volumeMounts', 'securityContext', 'readinessProbe', 'livenessProbe']
    .filter(key, container[key] != old[key]) + (container.image == old.image ? [] : ['image (it was ' + old.image.orValue('none') + ')'])
  differencesFrom(set, old): >-
    cel.bind(fields, set.containers().map(c, cel.bind(was, old.containers().find(o, o.name == c.name), has(was) ? c.changedFields(was) : ['containers'])).flatten()
    + ['volumes', 'nodeSelector', 'affinity', 'tolerations', 'serviceAccountName'].filter(key, set.podSpec()[key] != old.podSpec()[key]),
    size(fields) == 0 ? '' : ', which changes ' + fields.distinct().join(', '))
