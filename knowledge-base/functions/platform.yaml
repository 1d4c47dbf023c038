# Functions about machines, pools, OLM, etcd and certificates. They can use those in functions.yaml.
format: 1
functions:
  # What the machine-config daemon and controller have noted on a node, such as `state` or `desiredConfig`.
  configNote(node, key): node.annotations['machineconfiguration.openshift.io/' + key]
  awaitsConfig(node): node.configNote('currentConfig') != node.configNote('desiredConfig')
  hasConfigError(node): node.configNote('state') in ['Degraded', 'Unreconcilable']
  hasDrainError(node): node.hasConfigError() && node.configNote('reason').matches('(?i)drain')
  machineOf(node): >-
    ref('Machine.machine.openshift.io', 'openshift-machine-api',
    node.annotations['machine.openshift.io/machine'].split('/').last())
  # Older releases do not note the drain, and cordon the node for the whole of its update.
  isDraining(node): >-
    node.hasDrainError() || node.machineOf().isDeleting() || (has(node.configNote('desiredDrain')) ?
    node.configNote('desiredDrain').startsWith('drain') && node.configNote('desiredDrain') !=
    node.configNote('lastAppliedDrain') : node.spec.unschedulable && node.awaitsConfig())
  cordonTime(node): node.spec.taints.find(t, t.key == 'node.kubernetes.io/unschedulable').timeAdded
  # A node can have the labels of several pools, but runs the configuration of one.
  poolNodes(pool): >-
    selected('Node', '', pool.spec.nodeSelector).gatheredOnly().filter(n,
    n.configNote('desiredConfig').extract('^rendered-(.+)-[0-9a-f]+$').orValue(pool.name) == pool.name)
  # It expects no pods if it cannot tell how many there should be.
  allowsNoEviction(budget): >-
    budget.status.disruptionsAllowed == 0 && (budget.status.expectedPods != 0 || budget.status.currentHealthy > 0
    || budget.conditionOf('DisruptionAllowed').reason == 'SyncFailed')
  # The groups that an update writes, and not those of the products on the platform.
  isPlatformGroup(group): >-
    !group.contains('.') || group.endsWith('.k8s.io') || group.extract('([a-z]+)\\.openshift\\.io$') in ['apiserver', 'apps',
    'authorization', 'autoscaling', 'build', 'cloudcredential', 'config', 'console', 'image', 'machine', 'machineconfiguration',
    'network', 'oauth', 'operator', 'project', 'quota', 'route', 'security', 'template', 'tuned', 'user']
  # A selector of namespaces does not narrow the rules for what has none.
  sparesThePlatform(hook): >-
    size(hook.namespaceSelector.matchLabels) > 0 && !hook.rules.exists(r, r.resources.exists(name, name.matches('^(\\*|nodes)')))
    && !list('Namespace').gatheredOnly().exists(n, n.name.startsWith('openshift-') && selects(hook.namespaceSelector, n.labels))
  # The budgets that forbid a pod's eviction. A default gather has every budget but no user's pod, so then the names decide.
  fullBudgets(home): list('PodDisruptionBudget.policy', home).gatheredOnly().filter(b, b.allowsNoEviction())
  fullBudgetsWithoutPods(): fullBudgets('').filter(b, size(selected('Pod', b.namespace, b.spec.selector).gatheredOnly()) == 0)
  budgetsHolding(pod): >-
    cel.bind(full, fullBudgets(pod.namespace),
    present(pod) ? full.filter(b, selects(b.spec.selector, pod.labels)) : size(full) == 1 ? full : full.filter(b,
    pod.name.startsWith(b.name.extract('^(.+?)(?:-pdb|-budget)?$')) || entries(b.spec.selector.matchLabels).exists(e,
    pod.name.startsWith(string(e.value)))))
  # The nodes that a drain of this pod could be about.
  drainingNodes(pod): >-
    present(pod) ? [pod.nodeOf()].filter(n, !present(n) || n.spec.unschedulable || n.isDraining()) :
    list('Node').gatheredOnly().filter(n, n.isDraining())
  secondaryAddresses(pod): >-
    pod.annotations['k8s.v1.cni.cncf.io/network-status'].fromJson().filter(n, !n.default).map(n, n.ips).flatten()

  isPendingRequest(csr): size(csr.status.conditions) == 0
  # A new node's first request is made by the bootstrapper, and names the node only inside the encoded request.
  requestingNode(csr): >-
    csr.spec.username.extract('^system:node:(.+)').orValue(csr.spec.request.fromBase64().extract('(?s)REQUEST-----(.*?)-----END').replace('\n',
    '').fromBase64().extract('system:node:([a-z0-9.-]+)0[^a-z0-9.-]'))

  catalogPods(catalog): >-
    [selected('Pod', catalog.namespace, {'olm.catalogSource': catalog.name}).gatheredOnly(),
    catalog.owned('Pod').gatheredOnly()].flatten().distinct()
  isUnreachable(catalog): >-
    catalog.status.connectionState.lastObservedState in ['TRANSIENT_FAILURE', 'CONNECTING', 'SHUTDOWN']
  csvNamed(object, name): ref('ClusterServiceVersion.operators.coreos.com', object.namespace, name)
  # OLM retries a failed CSV every few minutes, so its latest transition says nothing of how long it has been failing.
  unwellSince(csv): >-
    cel.bind(well, csv.status.conditions.filter(c, c.phase == 'Succeeded').last().lastTransitionTime, has(well) ?
    csv.status.conditions.find(c, c.phase != 'Succeeded' && timestamp(c.lastTransitionTime) >=
    timestamp(well)).lastTransitionTime.orValue(csv.status.lastTransitionTime) :
    csv.status.conditions.first().lastTransitionTime.orValue(csv.status.lastTransitionTime).orValue(csv.metadata.creationTimestamp))

  etcdPods(): list('Pod', 'openshift-etcd').gatheredOnly().filter(p, p.name == 'etcd-' + p.spec.nodeName.orValue(''))
  etcdPodOn(name): ref('Pod', 'openshift-etcd', 'etcd-' + name)
  nodeWithAddress(address): list('Node').gatheredOnly().find(n, n.status.addresses.exists(a, a.address == address))
  hostOf(url): url.extract('^(?:\\w+://)?\\[?(.+?)\\]?:\\d+$')
  # An update or the installation restarts every control plane node, which is loud in their logs.
  isSettling(): >-
    cluster.installing || size(cluster.history) > 1
    && (age(cluster.history.first().finished) < duration('1h') || age(cluster.history.first().started) < duration('2h'))
  isFromSettling(log): isSettling() || log.last <= cluster.installedAt
  # The count goes on into OpenShift 5: 5.0 is the update after 4.22, so it is 23.
  minorOf(version): >-
    version.matches('^5\\.\\d') ? 23 + int(version.extract('^5\\.(\\d+)')) : int(version.extract('^4\\.(\\d+)'))
  # The operators of static pods, by the kind of their configuration.
  staticPodName(config): >-
    {'Etcd': 'etcd', 'KubeAPIServer': 'kube-apiserver', 'KubeControllerManager': 'kube-controller-manager',
    'KubeScheduler': 'kube-scheduler'}[config.kind]

  # The certificate that a Secret serves. Gathers keep this key whole.
  servedCertificate(secret): secret.data['tls.crt'].fromBase64().certificates().first()
  # A first test, which spares keeping thousands of sound Secrets in memory.
  isValidFor(secret, time): secret.glance('data', 'tls.crt').fromBase64().certificates().first().notAfter >= now + time
  hasExpired(secret): secret.servedCertificate().notAfter < now
  mountsSecret(pod, name): >-
    pod.spec.volumes.exists(v, v.secret.secretName == name || v.projected.sources.exists(s, s.secret.name == name))
  # The cluster's own settings that serve a Secret's certificate.
  servedBy(secret): >-
    secret.namespace == 'openshift-ingress' ? list('IngressController.operator.openshift.io').gatheredOnly().filter(i,
    i.spec.defaultCertificate.name.orValue('router-certs-' + i.name) == secret.name) : secret.namespace ==
    'openshift-config' ? list('APIServer.config.openshift.io').gatheredOnly().filter(a,
    a.spec.servingCerts.namedCertificates.exists(c, c.servingCertificate.name == secret.name)) +
    list('Ingress.config.openshift.io').gatheredOnly().filter(i, i.spec.componentRoutes.exists(r,
    r.servingCertKeyPairSecret.name == secret.name)) : []
  usersOfSecret(secret): >-
    secret.servedBy() + list('Pod', secret.namespace).gatheredOnly().filter(p, p.isLive() &&
    p.mountsSecret(secret.name)) + list('Ingress.networking.k8s.io', secret.namespace).gatheredOnly().filter(i,
    i.spec.tls.exists(t, t.secretName == secret.name))

  # The label that says which object an alert is about. `pod` comes last, as it is often only the metric's exporter.
  telltaleLabel(alert): >-
    alert.name.matches('^(ClusterOperator|Csv|Machine[WN]|(Kube)?AggregatedAPI|OperatorHubSource)') &&
    has(alert.labels.name) ? 'name' : alert.name.matches('^(Node|SystemMemory|ExtremelyHigh)') &&
    has(alert.labels.instance) && !has(alert.labels.node) ? 'instance' : alert.name.matches('^Kube(Pod|Container)') &&
    has(alert.labels.pod) ? 'pod' : alert.name == 'TargetDown' && has(alert.labels.service) ? 'service' : ['deployment',
    'statefulset', 'daemonset', 'job_name', 'persistentvolumeclaim', 'poddisruptionbudget', 'horizontalpodautoscaler',
    'resourcequota', 'exported_node', 'node', 'pool', 'pod'].find(key, has(alert.labels[key]))

  # Of the records that a service of the bootstrap machine keeps: the last failure, unless that step has succeeded since.
  # A stage that fails ends its service with the same error, and is the more telling record of the two.
  standingFailure(records): >-
    cel.bind(ends, records.filter(r, has(r.result)),
    cel.bind(failures, ends.filter(r, r.result == 'failure'),
    cel.bind(latest, failures.last(),
    cel.bind(failure, failures.filter(r, has(r.stage) && r.errorLine == latest.errorLine && r.errorMessage == latest.errorMessage).last().orValue(latest),
    ends.last().result == 'success' && ends.last().phase in ['service end', 'post-command end'] ? null
    : ends.filter(r, r.phase == failure.phase && r.stage == failure.stage).last().result == 'failure' ? failure : null))))
  # A pull is retried for ever, and node-image-pull records no failure while it does.
  lacksImage(records): >-
    typeOf(records) == 'list' && records.exists(r, r.phase == 'service start')
    && !records.exists(r, r.result == 'success' && (r.phase == 'service end' || r.stage.contains('pull')))

  # What tells whether the scheduler or the controller manager is at work: its lease, its health check, its pods and its operator.
  leasesOf(component): >-
    ['kube-system', 'openshift-' + component].map(home, ref('Lease.coordination.k8s.io', home, component)).filter(lease, present(lease))
  partsOf(component): >-
    [['kube-system', 'openshift-' + component].map(home, list('Pod', home).gatheredOnly()).flatten()
      .filter(p, p.name.matches('^(openshift-)?kube-') && p.name.contains(component) && p.isLive() && !p.isTrue('Ready')),
    ref('ClusterOperator.config.openshift.io', '', component)].flatten()
  homeOf(component): >-
    !has(cluster.version) && (has(list('Pod', 'kube-system').gatheredOnly().first()) || component.leasesOf().first().namespace == 'kube-system')
    && !list('ClusterOperator.config.openshift.io').gatheredOnly().exists(o, true) ? 'kube-system' : 'openshift-' + component
  # The systemd units whose state somebody has pasted.
  units(): list('Unit.noted.pasted.invalid').gatheredOnly()
  signsOf(component): >-
    [component.leasesOf(), ref('ComponentStatus', '', component.replace('kube-', '')), component.partsOf(),
    units().filter(unit, unit.spec.unit == component)].flatten()
