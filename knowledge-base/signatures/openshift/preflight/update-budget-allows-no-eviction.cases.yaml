format: 1
cases:
  - name: it wants its only pod
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1}
    update: blocked
    mentions: add a replica
  - name: a pod is down
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 2, currentHealthy: 1}
    mentions: 1 of 2
  - name: it has a pod to spare
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1}
        status: {disruptionsAllowed: 1, expectedPods: 2, currentHealthy: 2}
  - name: it covers no pod
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 0, currentHealthy: 0}
  - name: it belongs to a VM
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/kubevirt-disruption-budget-x7k2p
        spec: {minAvailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1}
  - name: its broken pods may always go
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}
        status: {disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 0}
  - name: a single node is not drained
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1}
      - {kind: Infrastructure.config.openshift.io, name: cluster, status: {controlPlaneTopology: SingleReplica}}
  - name: its pods are being replaced
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1, selector: {matchLabels: {app: cart}}}
        status: {disruptionsAllowed: 0, expectedPods: 2, currentHealthy: 1}
      - kind: Deployment.apps
        name: shop/cart
        spec: {replicas: 2, selector: {matchLabels: {app: cart}}, template: {metadata: {labels: {app: cart}}}}
        status:
          replicas: 2
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: 1m ago, lastTransitionTime: 1m ago}]
    update: at-risk
    also: workload-short-of-replicas
  - name: its pods have no controller to count by
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {maxUnavailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 0, currentHealthy: 3}
    update: blocked
    omits: add a replica
  - name: it cannot be worked out
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {maxUnavailable: 1}
        status: {disruptionsAllowed: 0, expectedPods: 0, currentHealthy: 0, conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed}]}
    update: blocked
