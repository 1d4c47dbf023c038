# Functions that say who still uses an object, as far as the bundle shows.
format: 1
functions:
  # A pod's ephemeral volume is a claim that the pod owns.
  podsMounting(claim): >-
    [listWhere('Pod', 'spec.volumes.persistentVolumeClaim.claimName', claim.name).gatheredOnly().filter(p, p.namespace == claim.namespace),
    [owner(claim)].filter(p, p.kind == 'Pod' && present(p))].flatten()
  usersOfVolume(volume): >-
    cel.bind(claims, [listWhere('PersistentVolumeClaim', 'spec.volumeName', volume.name).gatheredOnly(), volume.status.phase == 'Bound'
      ? ref('PersistentVolumeClaim', volume.spec.claimRef.namespace, volume.spec.claimRef.name) : null].flatten().distinct(),
    [claims, claims.map(c, c.podsMounting()).flatten(),
    listWhere('VolumeAttachment.storage.k8s.io', 'spec.source.persistentVolumeName', volume.name).gatheredOnly()].flatten())
  instances(crd): >-
    cel.bind(kind, kindOf(crd.name.extract('\\.(.*)'), crd.name.extract('^[^.]+')), has(kind) ? list(kind).gatheredOnly() : [])
  awaitsItsInstances(crd): "'customresourcecleanup.apiextensions.k8s.io' in crd.metadata.finalizers"
  # The objects for whose sake Kubernetes itself holds up a deletion.
  usersOf(object): >-
    object.kind == 'PersistentVolumeClaim' ? object.podsMounting() : object.kind == 'PersistentVolume' ? object.usersOfVolume()
    : object.kind == 'CustomResourceDefinition' ? object.instances() : []
  isHeldByKubernetes(object): >-
    object.metadata.finalizers.first() in ['kubernetes.io/pvc-protection', 'kubernetes.io/pv-protection', 'foregroundDeletion']
    || object.awaitsItsInstances()
  # Null unless it can stand in a JSON patch as it is.
  firstFinalizer(object): string(object.metadata.finalizers.first()).extract('^([A-Za-z0-9_./-]+)$')
  operatorsOf(object): >-
    listWhere('ClusterServiceVersion.operators.coreos.com', 'spec.customresourcedefinitions.owned.name', resource(object))
    .gatheredOnly().filter(c, !c.isCopy()).map(c, c.spec.install.spec.deployments.map(d, ref('Deployment.apps', c.namespace, d.name))).flatten()
  # Whether a pod takes a Secret or ConfigMap of its own namespace as a volume or into its environment.
  reads(pod, object): >-
    cel.bind(field, object.kind == 'Secret' ? 'secret' : 'configMap',
    pod.spec.volumes.exists(v, object.name in [v[field].name, v[field].secretName] || v.projected.sources.exists(s, s[field].name == object.name))
    || pod.containers().exists(c, c.envFrom.exists(e, e[field + 'Ref'].name == object.name)
      || c.env.exists(e, e.valueFrom[field + 'KeyRef'].name == object.name)))

  isOfControlPlane(place): place.matches('^openshift-(etcd|kube-apiserver|apiserver|oauth-apiserver|machine-config-operator)$')
  # The control plane nodes and etcd members that are down, other than on this node.
  controlPlaneTrouble(nodeName): >-
    [list('Node').gatheredOnly().filter(n, n.name != nodeName && n.isControlPlane() && n.isLost()),
    etcdPods().filter(p, p.spec.nodeName != nodeName && !p.nodeOf().isLost()
      && (p.status.phase in ['Pending', 'Failed'] || p.status.containerStatuses.exists(s, s.name == 'etcd' && !has(s.state.running))))].flatten()
