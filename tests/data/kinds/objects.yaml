apiVersion: v1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-29T21:19:37Z"
    labels:
      "n": "10"
    name: n10
    namespace: shop
    resourceVersion: "605"
    uid: 136076e8-5fd2-41de-9596-1c82e7fe4c90
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-29T21:19:37Z"
    labels:
      "n": "5"
    name: n5
    namespace: shop
    resourceVersion: "603"
    uid: 2d391778-aa60-4251-93aa-615d0b76ac01
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-29T21:19:37Z"
    labels:
      "n": "6"
    name: n6
    namespace: shop
    resourceVersion: "604"
    uid: b72e3937-f876-428a-80e5-86aa5488efca
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-29T21:19:37Z"
    labels:
      "n": x
    name: nx
    namespace: shop
    resourceVersion: "606"
    uid: 7bb18507-e2b3-4834-89f9-a57a8d89cff6
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: apps/v1
  data: {}
  kind: ControllerRevision
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: db-1
    namespace: shop
    resourceVersion: "600"
    uid: 93a76167-84cd-4fd0-b608-4c9a06ebc080
  revision: 1
- apiVersion: apps/v1
  data: {}
  kind: ControllerRevision
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: db-2
    namespace: shop
    ownerReferences:
    - apiVersion: example.com/v1
      controller: true
      kind: Store
      name: db
      uid: "1"
    resourceVersion: "601"
    uid: cb7d3ff0-9e12-4ea0-9c64-55643d19daff
  revision: 2
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: full.example.com
    resourceVersion: "591"
    uid: 440b695a-f7bb-43f1-aab1-50acaff974fb
  spec:
    attachRequired: false
    fsGroupPolicy: ReadWriteOnceWithFSType
    podInfoOnMount: true
    requiresRepublish: true
    seLinuxMount: false
    storageCapacity: true
    tokenRequests:
    - audience: a
    - audience: b
    volumeLifecycleModes:
    - Persistent
    - Ephemeral
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: plain.example.com
    resourceVersion: "589"
    uid: 0f0a3680-d7f7-451a-9462-738bd16fc0f1
  spec:
    attachRequired: true
    fsGroupPolicy: ReadWriteOnceWithFSType
    podInfoOnMount: false
    requiresRepublish: false
    seLinuxMount: false
    storageCapacity: false
    volumeLifecycleModes:
    - Persistent
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: spare
    resourceVersion: "592"
    uid: f2f90f41-fda2-4d9b-bc17-d462775d804a
  spec:
    drivers:
    - name: plain.example.com
      nodeID: x
      topologyKeys: null
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: null
  involvedObject:
    kind: Pod
    name: web
    namespace: shop
  kind: Event
  lastTimestamp: null
  message: Pulled it
  metadata:
    creationTimestamp: "2026-12-29T21:19:37Z"
    name: e1
    namespace: shop
    resourceVersion: "607"
    uid: e6aee627-eeb5-467b-b5e6-87ebe7b092d1
  reason: Pulled
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: kubelet
    host: one
  type: Normal
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: catch-all
    resourceVersion: "62"
    uid: c4239c59-bcfc-447b-bb78-689fa6eccfcd
  spec:
    distinguisherMethod:
      type: ByUser
    matchingPrecedence: 10000
    priorityLevelConfiguration:
      name: catch-all
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - group:
          name: system:unauthenticated
        kind: Group
      - group:
          name: system:authenticated
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "catch-all" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: exempt
    resourceVersion: "61"
    uid: eb3a9d61-0d56-408d-b0a7-9c5e8bf6b669
  spec:
    matchingPrecedence: 1
    priorityLevelConfiguration:
      name: exempt
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - group:
          name: system:masters
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "exempt" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: global-default
    resourceVersion: "60"
    uid: f0f59393-7eec-4da4-8048-ecfb323805cd
  spec:
    distinguisherMethod:
      type: ByUser
    matchingPrecedence: 9900
    priorityLevelConfiguration:
      name: global-default
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - group:
          name: system:unauthenticated
        kind: Group
      - group:
          name: system:authenticated
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "global-default" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: kube-controller-manager
    resourceVersion: "50"
    uid: ff884cf7-f865-4845-bf9c-080106a3b29a
  spec:
    distinguisherMethod:
      type: ByNamespace
    matchingPrecedence: 800
    priorityLevelConfiguration:
      name: workload-high
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - kind: User
        user:
          name: system:kube-controller-manager
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "workload-high" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: kube-scheduler
    resourceVersion: "51"
    uid: 165b0178-46b7-4d21-97ce-65f9ea14e633
  spec:
    distinguisherMethod:
      type: ByNamespace
    matchingPrecedence: 800
    priorityLevelConfiguration:
      name: workload-high
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - kind: User
        user:
          name: system:kube-scheduler
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "workload-high" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: kube-system-service-accounts
    resourceVersion: "53"
    uid: 8fa3d033-a6ea-497e-9f85-eb10102bb3d2
  spec:
    distinguisherMethod:
      type: ByNamespace
    matchingPrecedence: 900
    priorityLevelConfiguration:
      name: workload-high
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - kind: ServiceAccount
        serviceAccount:
          name: '*'
          namespace: kube-system
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "workload-high" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: probes
    resourceVersion: "59"
    uid: 33f967d8-cfd5-467b-90e0-c202cad1236f
  spec:
    matchingPrecedence: 2
    priorityLevelConfiguration:
      name: exempt
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - /healthz
        - /readyz
        - /livez
        verbs:
        - get
      subjects:
      - group:
          name: system:unauthenticated
        kind: Group
      - group:
          name: system:authenticated
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "exempt" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: service-accounts
    resourceVersion: "56"
    uid: 23f79fa6-6d37-4660-94ce-c69bc70332c4
  spec:
    distinguisherMethod:
      type: ByUser
    matchingPrecedence: 9000
    priorityLevelConfiguration:
      name: workload-low
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - group:
          name: system:serviceaccounts
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "workload-low" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: system-leader-election
    resourceVersion: "46"
    uid: bd42c3b1-8708-44fc-a566-4e2dfe81fb8d
  spec:
    distinguisherMethod:
      type: ByUser
    matchingPrecedence: 100
    priorityLevelConfiguration:
      name: leader-election
    rules:
    - resourceRules:
      - apiGroups:
        - coordination.k8s.io
        namespaces:
        - '*'
        resources:
        - leases
        verbs:
        - get
        - create
        - update
      subjects:
      - kind: User
        user:
          name: system:kube-controller-manager
      - kind: User
        user:
          name: system:kube-scheduler
      - kind: ServiceAccount
        serviceAccount:
          name: '*'
          namespace: kube-system
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "leader-election" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: system-node-high
    resourceVersion: "43"
    uid: 37d64d3c-2f7b-4f6b-9d2c-2bedb22812fe
  spec:
    distinguisherMethod:
      type: ByUser
    matchingPrecedence: 400
    priorityLevelConfiguration:
      name: node-high
    rules:
    - resourceRules:
      - apiGroups:
        - ""
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - nodes
        - nodes/status
        verbs:
        - '*'
      - apiGroups:
        - coordination.k8s.io
        namespaces:
        - '*'
        resources:
        - leases
        verbs:
        - '*'
      subjects:
      - group:
          name: system:nodes
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "node-high" and it exists
      reason: Found
      status: "False"
      type: Dangling
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: system-nodes
    resourceVersion: "41"
    uid: a9a093cd-ca0c-49b3-a8ba-ce11f8050b8c
  spec:
    distinguisherMethod:
      type: ByUser
    matchingPrecedence: 500
    priorityLevelConfiguration:
      name: system
    rules:
    - nonResourceRules:
      - nonResourceURLs:
        - '*'
        verbs:
        - '*'
      resourceRules:
      - apiGroups:
        - '*'
        clusterScope: true
        namespaces:
        - '*'
        resources:
        - '*'
        verbs:
        - '*'
      subjects:
      - group:
          name: system:nodes
        kind: Group
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T21:19:17Z"
      message: This FlowSchema references the PriorityLevelConfiguration object named
        "system" and it exists
      reason: Found
      status: "False"
      type: Dangling
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    generation: 1
    name: plain
    resourceVersion: "598"
    uid: 076c5b54-5f72-4608-83cc-c1925f22d8fb
  spec:
    controller: example.com/a
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    generation: 1
    name: tuned
    resourceVersion: "599"
    uid: 8ca92c8c-b0ad-41f3-8674-f20d98e2e241
  spec:
    controller: example.com/b
    parameters:
      apiGroup: example.com
      kind: Tuning
      name: t
      scope: Cluster
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: v1
  kind: LimitRange
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: limits
    namespace: shop
    resourceVersion: "595"
    uid: 4ac01f94-23b3-4ff8-8788-c99e2cccc825
  spec:
    limits:
    - default:
        cpu: "1"
      defaultRequest:
        cpu: "1"
      type: Container
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: scheduling.k8s.io/v1
  globalDefault: true
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    generation: 1
    name: low
    resourceVersion: "593"
    uid: cece8708-e665-43bc-a5d8-46185c548e2a
  preemptionPolicy: Never
  value: -5
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T21:19:18Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: fdbefca2-8e55-4fa4-92d4-26d743ab553b
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 2fd460f8-8858-437a-aa8c-9d5aa6263136
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: catch-all
    resourceVersion: "54"
    uid: ea210e42-e692-4567-b5bc-de08f0b34325
  spec:
    limited:
      lendablePercent: 0
      limitResponse:
        type: Reject
      nominalConcurrencyShares: 5
    type: Limited
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: exempt
    resourceVersion: "55"
    uid: bd710950-fa4d-4615-8782-ade230ac9cef
  spec:
    exempt:
      lendablePercent: 0
      nominalConcurrencyShares: 0
    type: Exempt
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: global-default
    resourceVersion: "37"
    uid: f65f9a04-465e-431c-bc35-e361454ebe91
  spec:
    limited:
      lendablePercent: 50
      limitResponse:
        queuing:
          handSize: 6
          queueLengthLimit: 50
          queues: 128
        type: Queue
      nominalConcurrencyShares: 20
    type: Limited
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: leader-election
    resourceVersion: "29"
    uid: 5c0dfa70-ca12-46a6-9f14-67bfcce817f4
  spec:
    limited:
      lendablePercent: 0
      limitResponse:
        queuing:
          handSize: 4
          queueLengthLimit: 50
          queues: 16
        type: Queue
      nominalConcurrencyShares: 10
    type: Limited
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: node-high
    resourceVersion: "20"
    uid: c72b849c-4500-4ea6-9992-0b47b77cefbb
  spec:
    limited:
      lendablePercent: 25
      limitResponse:
        queuing:
          handSize: 6
          queueLengthLimit: 50
          queues: 64
        type: Queue
      nominalConcurrencyShares: 40
    type: Limited
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: system
    resourceVersion: "11"
    uid: 8e860e40-589f-43b1-a466-705982eeaeb2
  spec:
    limited:
      lendablePercent: 33
      limitResponse:
        queuing:
          handSize: 6
          queueLengthLimit: 50
          queues: 64
        type: Queue
      nominalConcurrencyShares: 30
    type: Limited
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: workload-high
    resourceVersion: "33"
    uid: e84192ac-afa6-4ff7-9166-85400de39027
  spec:
    limited:
      lendablePercent: 50
      limitResponse:
        queuing:
          handSize: 6
          queueLengthLimit: 50
          queues: 128
        type: Queue
      nominalConcurrencyShares: 40
    type: Limited
  status: {}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata:
    annotations:
      apf.kubernetes.io/autoupdate-spec: "true"
    creationTimestamp: "2026-12-29T21:19:17Z"
    generation: 1
    name: workload-low
    resourceVersion: "36"
    uid: f62b7157-94ee-4268-9d17-cbc9a10cb93e
  spec:
    limited:
      lendablePercent: 90
      limitResponse:
        queuing:
          handSize: 6
          queueLengthLimit: 50
          queues: 128
        type: Queue
      nominalConcurrencyShares: 100
    type: Limited
  status: {}
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: team
    namespace: shop
    resourceVersion: "596"
    uid: 84fd0911-798a-459d-9a64-03ee91d36d20
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: view
  subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: a
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: b
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: g
  - kind: ServiceAccount
    name: default
    namespace: shop
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items:
- apiVersion: node.k8s.io/v1
  handler: kata
  kind: RuntimeClass
  metadata:
    creationTimestamp: "2026-12-29T21:19:36Z"
    name: kata
    resourceVersion: "597"
    uid: 98449a25-6559-4763-8065-9581813dd4f5
kind: List
metadata:
  resourceVersion: ""
