# Functions that any signature or relation can call, written in CEL. Each can use those above it.
format: 1
functions:
  conditionOf(object, type): object.status.conditions.find(c, c.type == type)
  isTrue(object, type): object.conditionOf(type).status == 'True'
  isFalse(object, type): object.conditionOf(type).status == 'False'
  # Few tables show a deletion, and few objects are in one.
  isDeleting(object): has(ifShown(object.metadata.deletionTimestamp))

  # The pod spec of a Pod, or of any workload's template.
  podSpec(object): >-
    object.kind == 'Pod' ? object.spec
    : object.spec.template.spec.orValue(object.spec.jobTemplate.spec.template.spec)
  containers(object): "[object.podSpec().initContainers, object.podSpec().containers].flatten()"
  containerStatuses(pod): "[pod.status.initContainerStatuses, pod.status.containerStatuses].flatten()"
  runningInit(pod): >-
    pod.status.phase != 'Pending' ? null : pod.status.initContainerStatuses.filter(s, has(s.state.running)).last()
  # A sidecar is an init container that runs beside the others. The kubelet stops it once they are done, so its exit
  # is not why a pod failed.
  isSidecar(pod, status): pod.spec.initContainers.exists(c, c.name == status.name && c.restartPolicy == 'Always')
  lastingStatuses(pod): "[pod.status.containerStatuses, pod.status.initContainerStatuses.filter(s, pod.isSidecar(s))].flatten()"
  hasDoneItsWork(pod): >-
    pod.spec.restartPolicy in ['Never', 'OnFailure'] && size(pod.status.containerStatuses) > 0 && pod.status.containerStatuses
    .all(s, s.state.terminated.exitCode == 0 || (pod.spec.restartPolicy == 'Never' && has(s.state.terminated)))
  # A pod that should be running: not finished, and not on its way out.
  isLive(pod): pod.status.phase in ['Pending', 'Running'] && !pod.isDeleting()
  isPlaced(pod): has(pod.spec.nodeName) || pod.isTrue('PodScheduled')
  nodeOf(pod): ref('Node', '', pod.spec.nodeName)
  isLost(node): node.conditionOf('Ready').status in ['False', 'Unknown']
  isControlPlane(node): >-
    'node-role.kubernetes.io/master' in node.labels || 'node-role.kubernetes.io/control-plane' in node.labels
    || ifShown(node.labels['kubernetes.io/role']) == 'master'
  # Some installers keep workloads off the control plane with a cordon in place of its taint.
  isSetAside(node): >-
    node.spec.unschedulable && node.isControlPlane() && !('node-role.kubernetes.io/worker' in node.labels)
    && !node.spec.taints.exists(t, t.key.startsWith('node-role.kubernetes.io/'))
    && list('Node').gatheredOnly().all(n, n.spec.unschedulable || !n.isControlPlane()) && list('Node').gatheredOnly().exists(n, !n.isControlPlane())

  # The Deployment, DaemonSet, CronJob or the like that an object belongs to; or else the object itself.
  parent(object): >-
    object.kind in ['Pod', 'ReplicaSet', 'ReplicationController', 'Job'] && has(ifShown(owner(object)))
    && !(owner(object).kind in ['Node', 'ConfigMap']) ? owner(object) : object
  controller(object): object.parent().parent()
  # A name for that which stays the same when pods are replaced, also where their owners were not gathered.
  nameWithoutSuffix(name): >-
    name.extract('^(.+?)(?:-[bcdfghjklmnpqrstvwxz2-9]{6,10})?(?:-[bcdfghjklmnpqrstvwxz2-9]{5})?$')
  stableName(object): >-
    object.kind == 'Pod' && has(ifShown(object.spec.nodeName)) && object.name.endsWith('-' + object.spec.nodeName)
    ? object.name.replace('-' + object.spec.nodeName, '')
    : object.kind in ['Pod', 'ReplicaSet'] ? object.name.nameWithoutSuffix() : object.name
  workload(object): >-
    cel.bind(top, object.controller(),
      (top.kind in ['Pod', 'ReplicaSet', 'Deployment'] ? '' : top.kind + '.' + top.group)
      + '/' + top.namespace + '/' + top.stableName())
  # Some pods have an owner only so that they are deleted with it.
  workloadName(object): >-
    (object.controller().group == 'rbac.authorization.k8s.io' || object.controller().kind in ['Secret', 'ServiceAccount', 'Namespace']
    ? object : object.controller()).stableName()
  # How `oc` names an object: deployments.apps/console.
  target(object): resource(object) + '/' + object.name
  # A file name for a copy of it, which no other object shares.
  savedAs(object): >-
    !has(object) ? null
    : [resource(object), object.namespace, object.name].filter(part, part != '').join('_').replace('/', '_') + '.yaml'
  # Its namespace, or one that does no harm after -n for an object that has none.
  scope(object): "object.namespace == '' ? 'default' : object.namespace"
  isPlatform(object): object.namespace.startsWith('openshift-') || object.namespace == 'kube-system'
  # OLM copies the CSV of an operator that watches all namespaces into each of them.
  isCopy(csv): ifShown(csv.status.reason == 'Copied' || 'olm.copiedFrom' in csv.labels) == true

  # A node that takes no new pods for a reason that is not meant to last.
  isClosed(node): >-
    node.spec.unschedulable || node.isLost() || node.spec.taints.exists(t, t.key.startsWith('node.kubernetes.io/') && t.effect != 'PreferNoSchedule')
  isToleratedBy(taint, tolerations): >-
    tolerations.exists(t, (t.effect.orValue('') == '' || t.effect == taint.effect)
      && (t.key.orValue('') == '' || t.key == taint.key) && (t.operator == 'Exists' || t.value.orValue('') == taint.value.orValue('')))
  tolerates(pod, taint): taint.isToleratedBy(pod.spec.tolerations)
  # These two take parts of a pod and not the pod, so that all pods of one shape share one answer.
  nodesSelectedBy(selector, tolerations): >-
    list('Node').filter(n, selects(selector.orValue({}), n.labels) && !n.isSetAside()
    && n.spec.taints.all(t, !t.key.matches('^node-role.kubernetes.io/(master|control-plane)$') || t.isToleratedBy(tolerations)))
  taintOnAll(nodes, tolerations): >-
    nodes.first().spec.taints.find(t, t.effect != 'PreferNoSchedule' && !t.key.startsWith('node.kubernetes.io/')
    && !t.isToleratedBy(tolerations) && nodes.all(n, n.spec.taints.exists(other, other.key == t.key))).key
  wouldFit(pod, node): fit(pod, node, 'reopened').fits != false

  hasEndpoints(service): >-
    ref('Endpoints', service.namespace, service.name).subsets.exists(s, size(s.addresses) > 0)
    || selected('EndpointSlice.discovery.k8s.io', service.namespace, {'kubernetes.io/service-name': service.name}).gatheredOnly()
       .exists(s, s.endpoints.exists(e, e.conditions.ready))
    || selected('Pod', service.namespace, service.spec.selector).exists(p, p.isTrue('Ready') && p.isLive())
  workloadsBehind(service): >-
    ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps', 'DeploymentConfig.apps.openshift.io']
    .map(kind, selected(kind, service.namespace, service.spec.selector, 'spec.template.metadata.labels').gatheredOnly()).flatten()
  # Whether a container's probes, arguments or environment have this port, which shows that it listens there.
  namesPort(container, port): >-
    [container.readinessProbe, container.livenessProbe].exists(probe, port in [probe.httpGet.port, probe.tcpSocket.port, probe.grpc.port])
    || [container.command, container.args, container.env.map(e, e.value)].flatten().exists(text, string(port) in string(text).extractAll('([0-9]+)'))
  isNetworkAgent(pod): pod.namespace in ['openshift-ovn-kubernetes', 'openshift-sdn', 'openshift-multus'] && pod.spec.hostNetwork
  conversionService(crd): crd.spec.conversion.webhook.clientConfig.service.orValue(crd.spec.conversion.webhookClientConfig.service)

  # All that a cluster operator says is wrong.
  complaints(operator): >-
    operator.status.conditions.filter(c, c.type == 'Available' ? c.status != 'True' : c.type in ['Degraded', 'Progressing'] && c.status == 'True')
    .map(c, c.reason.orValue('') + ' ' + c.message.orValue('')).join('\n')
  # A namespace is an operator's own unless it is shared, or named after another operator.
  isAtHomeIn(operator, name): >-
    name.contains(operator.name)
    || (!(name in ['openshift', 'openshift-config', 'openshift-config-managed', 'kube-system', 'default'])
      && !list('ClusterOperator.config.openshift.io').gatheredOnly().exists(o, name in ['openshift-' + o.name, 'openshift-' + o.name + '-operator']))

  # The latest warning about an object. One that only says that the kubelet is backing off is left out, and one that only says
  # that it has given up waiting yields to any that was still recurring.
  lastWarning(object): >-
    cel.bind(warnings, object.events().filter(e, e.warning && e.reason != 'BackOff' && !e.message.matches('^Error: (ImagePullBackOff|ErrImagePull)$')
      && (e.uid == '' || !has(object.metadata.uid) || e.uid == object.metadata.uid)),
    warnings.filter(e, !e.message.matches('^Unable to (attach or )?mount volumes.*(timed out waiting for the condition|context deadline exceeded|timeout expired)')
      && !(warnings.last().last - e.last > duration('35m'))).last().orValue(warnings.last()))
  unreadySince(pod): >-
    pod.isTrue('Ready') ? null : pod.conditionOf('Ready').lastTransitionTime.orValue(pod.metadata.creationTimestamp)
  # A clause, which claims only what the pod shows. `status` and `container` are those of its first container that is not ready.
  whyUnready(pod, status, container): >-
    pod.nodeOf().isLost() ? 'Their node is not ready' : !has(status) ? 'The control plane has marked them as not ready, as it
    does when their node stops reporting its status' : has(status.state.terminated) ? 'Container ' + status.name + ' has exited'
    : !has(status.state.running) ? 'Container ' + status.name + ' is not running' : status.started == false &&
    has(container.startupProbe) ? 'The startup probe of container ' + status.name + ' has not passed' :
    has(container.readinessProbe) ? 'The readiness probe of container ' + status.name + ' fails' : 'Container ' + status.name +
    ' is not ready'
  afterExitOf(pod, status): >-
    (pod.status.containerStatuses.exists(s, has(s.state.running)) ? 'The other containers of the pod are still running' : 'The
    pod has stopped') + (pod.spec.restartPolicy == 'Never' ? ', and this container will not be restarted' : '') +
    (has(lastWords(pod, status.name)) ? '. Its log ends with: ' + lastWords(pod, status.name).text : '.')
  lastExit(status): status.state.terminated.orValue(status.lastState.terminated)
  # Between two crashes a container can be running, and even ready.
  isCrashLooping(status): >-
    status.state.waiting.reason == 'CrashLoopBackOff'
    || (status.restartCount >= 2 && (status.state.terminated.exitCode > 0 || status.state.terminated.reason == 'Error'))
    || (status.restartCount >= (status.ready ? 6 : 3) && has(status.state.running)
      && age(status.lastState.terminated.finishedAt) < duration('5m')
      && status.lastState.terminated.finishedAt - status.lastState.terminated.startedAt < duration('10m'))
  # The kubelet waits at most five minutes between restarts, which dates the first crash.
  crashingSince(pod, status): >-
    [pod.unreadySince(), [pod.status.startTime, status.lastExit().finishedAt - duration('5m') * status.restartCount].max()].min()
  # The event that shows that the kubelet ended a container's last run, or the run before, for failing a probe.
  probeKill(pod, status): >-
    pod.events().filter(e, e.reason == 'Killing' && e.message.matches('failed (liveness|startup) probe')
      && e.message.contains(' ' + status.name + ' failed') && !(status.lastExit().startedAt - e.last > duration('30m'))).last()
  # Which probe that was. Its own events may be all that is left, and then the exit code has to be a signal's or a clean one.
  killingProbe(pod, status): >-
    status.lastExit().reason == 'OOMKilled' ? null : pod.probeKill(status).message.extract('failed (liveness|startup) probe').orValue(
    pod.events().filter(e, status.lastExit().exitCode in [0, 137, 143] && e.count >= 3 && !(status.lastExit().startedAt > e.last))
    .map(e, e.message.extract('^(Liveness|Startup) probe failed').lowerAscii())
    .find(probe, has(probe) && has(pod.containers().find(c, c.name == status.name)[probe + 'Probe'])))
  cannotPull(status): >-
    status.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull', 'InvalidImageName', 'ErrImageNeverPull', 'RegistryUnavailable', 'SignatureValidationFailed']
  imageOf(pod, status): pod.containers().find(c, c.name == status.name).image.orValue(status.image)
  pullFailure(pod, status): >-
    pod.events().filter(e, e.message.startsWith('Failed to pull image') && e.message.contains(pod.imageOf(status))).last()
    .orValue(status.state.waiting)
  registryOf(image): image.extract('^([^/]*[.:][^/]*|localhost)/').orValue('docker.io')

  wantedPods(workload): "workload.kind == 'DaemonSet' ? workload.status.desiredNumberScheduled : workload.spec.replicas"
  # `describe` prints only how many are available, and one that is available is ready.
  readyPods(workload): >-
    workload.kind == 'DaemonSet' ? ifShown(workload.status.numberReady.orValue(0)).orValue(workload.status.numberAvailable)
    : ifShown(workload.status.readyReplicas.orValue(0)).orValue(workload.status.availableReplicas)
  podsOf(workload): >-
    selected('Pod', workload.namespace, workload.spec.selector).gatheredOnly().filter(p, p.status.phase in ['Pending', 'Running'])
  lacksPods(object): >-
    object.kind == 'DaemonSet' ? object.status.currentNumberScheduled < object.status.desiredNumberScheduled
    : object.kind == 'Job' ? !(object.status.active > 0) && !object.isTrue('Complete') && !object.isTrue('Failed') && !object.spec.suspend
    : object.kind == 'Deployment' && !has(ifShown(object.status.replicas)) ? object.status.updatedReplicas.orValue(0) < object.spec.replicas
    : object.status.replicas.orValue(0) < object.spec.replicas
  # The condition or event that says why the API server will not create a controller's pods.
  refusal(object): >-
    !object.lacksPods() || object.isDeleting() ? null
    : object.isTrue('ReplicaFailure') ? object.conditionOf('ReplicaFailure')
    : object.kind in ['ReplicaSet', 'ReplicationController', 'Deployment'] ? null
    : [object.events().filter(e, e.reason in ['FailedCreate', 'SuccessfulCreate']).last()].find(e, e.reason == 'FailedCreate')
  refusedSince(refusal): refusal.lastTransitionTime.orValue(refusal.first)
  # Every controller whose pods are refused. A Deployment only repeats what its ReplicaSet says.
  refused(): >-
    ['ReplicaSet.apps', 'DaemonSet.apps', 'StatefulSet.apps', 'Job.batch', 'ReplicationController', 'Deployment.apps']
    .map(kind, list(kind).gatheredOnly()).flatten()
    .filter(o, o.kind != 'ReplicaSet' || o.hasWord('ReplicaFailure'))
    .filter(o, has(o.refusal()) && (o.kind != 'Deployment' || !has(o.owned('ReplicaSet.apps').first())))

  webhookConfigurations(): >-
    list('ValidatingWebhookConfiguration.admissionregistration.k8s.io') + list('MutatingWebhookConfiguration.admissionregistration.k8s.io')
  configurationOf(hook): webhookConfigurations().gatheredOnly().find(c, c.webhooks.exists(w, w.name == hook))
  # A Service that is missing or has no ready endpoint.
  isDown(service): >-
    lookup('Service', service.namespace, service.name) == null
    || (service.spec.type != 'ExternalName' && size(service.spec.selector) > 0 && !service.hasEndpoints())
  downSince(service): >-
    [service.workloadsBehind().map(w, w.isFalse('Available') ? w.conditionOf('Available').lastTransitionTime : null),
    selected('Pod', service.namespace, service.spec.selector).gatheredOnly().filter(p, p.isLive()).map(p, p.unreadySince())].flatten().min()
  whyDown(service): >-
    !present(service) ? 'does not exist'
    : size(service.workloadsBehind()) == 0 && !has(selected('Pod', service.namespace, service.spec.selector).first())
    && !selected('ReplicaSet.apps', service.namespace, service.spec.selector, 'spec.template.metadata.labels').gatheredOnly()
    .exists(set, set.spec.replicas > 0)
    ? 'selects no pod' : 'has no ready pod'
