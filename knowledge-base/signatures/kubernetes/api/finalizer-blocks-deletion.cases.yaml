format: 1
cases:
  - name: held for hours
    expect: match
    origin: constructed
    objects: [{kind: Widget.example.com, name: old/first, metadata: {deletionTimestamp: 2h ago, finalizers: [example.com/cleanup]}}]
    mentions: [oc patch widgets.example.com/first -n old, '"value":"example.com/cleanup"']
  - name: it has a finalizer, but is not being deleted
    expect: silent
    origin: constructed
    objects: [{kind: Widget.example.com, name: old/first, metadata: {finalizers: [example.com/cleanup]}}]
  - name: its operator still runs
    expect: match
    origin: constructed
    objects:
      - {kind: Widget.example.com, name: old/first, metadata: {deletionTimestamp: 2h ago, finalizers: [example.com/cleanup]}}
      - kind: ClusterServiceVersion.operators.coreos.com
        name: old/widgets.v1.0.0
        spec:
          customresourcedefinitions: {owned: [{name: widgets.example.com}]}
          install: {spec: {deployments: [{name: widgets-manager}]}}
        status: {phase: Succeeded}
      - {kind: Deployment.apps, name: old/widgets-manager, spec: {replicas: 1}, status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}}
    mentions: Deployment old/widgets-manager is still running
    omits: oc patch
  - name: a running pod mounts the claim
    expect: match
    origin: constructed
    objects:
      - &claim
        kind: PersistentVolumeClaim
        name: mail/spool
        metadata: {deletionTimestamp: 2h ago, finalizers: [kubernetes.io/pvc-protection]}
        status: {phase: Bound}
      - kind: Pod
        name: mail/queue-0
        spec: {volumes: [{emptyDir: {}}, {persistentVolumeClaim: {claimName: spool}}]}
        status: &running {phase: Running, conditions: [{type: Ready, status: "True"}]}
    mentions: still used by Pod mail/queue-0
    omits: [oc patch, controller]
  - name: the pods were not gathered
    expect: match
    origin: constructed
    objects: [*claim]
    mentions: does not list every pod in mail
    omits: [oc patch, controller]
  - name: only a claim of that name in another namespace is mounted
    expect: match
    origin: constructed
    objects:
      - *claim
      - {kind: Pod, name: shop/queue-0, spec: {volumes: [{persistentVolumeClaim: {claimName: spool}}]}, status: *running}
    listed: Pod/mail
    mentions: oc patch persistentvolumeclaims/spool -n mail
    omits: queue-0
  - name: a claim is bound to the volume
    expect: match
    origin: constructed
    objects:
      - kind: PersistentVolume
        name: disk-7
        metadata: {deletionTimestamp: 2h ago, finalizers: [kubernetes.io/pv-protection]}
        spec: {claimRef: {namespace: mail, name: spool}}
        status: {phase: Bound}
    mentions: still used by PersistentVolumeClaim mail/spool
    omits: [oc patch, controller, 1 more]
  - name: the definition has instances
    expect: match
    origin: constructed
    objects:
      - &definition
        kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.com
        metadata: {deletionTimestamp: 2h ago, finalizers: [customresourcecleanup.apiextensions.k8s.io]}
        spec: {group: example.com, names: {kind: Widget, plural: widgets}}
      - {kind: Widget.example.com, name: old/first}
    mentions: still has the custom resources Widget old/first
    omits: oc patch
  - name: the instances were not gathered
    expect: match
    origin: constructed
    objects: [*definition]
    mentions: is waiting for custom resources
    omits: oc patch
  - name: a volume waits for its claim, which a pod mounts
    expect: match
    origin: constructed
    objects:
      - kind: PersistentVolume
        name: pv-1
        metadata: {deletionTimestamp: 2h ago, finalizers: [kubernetes.io/pv-protection]}
        status: {phase: Bound}
      - kind: PersistentVolumeClaim
        name: shop/data
        metadata: {deletionTimestamp: 2h ago, finalizers: [kubernetes.io/pvc-protection]}
        spec: {volumeName: pv-1}
      - kind: Pod
        name: shop/db-0
        spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    mentions: still used by Pod shop/db-0
    omits: oc patch
