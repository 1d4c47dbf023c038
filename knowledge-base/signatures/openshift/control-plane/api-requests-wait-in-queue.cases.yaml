format: 1
cases:
  - name: one client fills the queue
    expect: match
    origin: constructed
    version: 4.16.30
    files:
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/priority_levels: &full |
        PriorityLevelName, ActiveQueues, IsIdle, IsQuiescing, WaitingRequests, ExecutingRequests
        exempt,            <none>,       <none>, <none>,      <none>,          <none>
        workload-low,      6,            false,  false,       50,              240
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/requests: |
        PriorityLevelName, FlowSchemaName,   QueueIndex, RequestIndexInQueue, FlowDistingsher, ArriveTime
        workload-low,      service-accounts, 92,         -1,                  running,         2025-06-01T12:00:00Z
        workload-low, service-accounts, 7, 0, system:serviceaccount:shop:sync, 2025-06-01T12:00:00Z
        workload-low, service-accounts, 7, 1, system:serviceaccount:shop:sync, 2025-06-01T12:00:00Z
    severity: warning
    mentions: [50 requests were waiting on kube-apiserver-m0, "come from system:serviceaccount:shop:sync"]
  - name: etcd is slow
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: openshift-etcd/etcd-m0, labels: {app: etcd, k8s-app: etcd}, spec: {nodeName: m0}}
    logs:
      openshift-etcd/etcd-m0/etcd: |
        [25m ago x20] {"level":"warn","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"1.84s","expected-duration":"1s"}
    files:
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/priority_levels: *full
    mentions: fail with HTTP 429
    root: etcd-slow-disk
    also: etcd-slow-disk
  - name: clients reconnect during an update
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.16.30}
          history: [{state: Partial, version: 4.16.30, startedTime: 20m ago}, {state: Completed, version: 4.16.29, startedTime: 9d ago}]
    files:
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/priority_levels: *full
    severity: info
    also: [update-in-progress, update-risk-exposure]
  - name: many run, and few wait
    expect: silent
    origin: constructed
    version: 4.16.30
    files:
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/priority_levels: |
        workload-low,      1,            false,  false,       3,               240
