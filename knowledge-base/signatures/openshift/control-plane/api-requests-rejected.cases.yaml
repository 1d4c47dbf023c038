format: 1
cases:
  - name: one in ten
    expect: match
    origin: constructed
    version: 4.16.30
    files:
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/priority_levels: |
        PriorityLevelName, ActiveQueues, IsIdle, IsQuiescing, WaitingRequests, ExecutingRequests, DispatchedRequests, RejectedRequests, TimedoutRequests, CancelledRequests
        workload-low,      0,            false,  false,       0,               1,                 43010,              4300,             0,                0
    mentions: rejected 4300
    severity: info
  - name: very few
    expect: silent
    origin: constructed
    version: 4.16.30
    files:
      namespaces/openshift-kube-apiserver/pods/kube-apiserver-m0/kube-apiserver/kube-apiserver/api_priority_and_fairness/priority_levels: |
        catch-all,         0,            true,   false,       0,               0,                 11,                 9,                0,                0
        workload-low,      0,            false,  false,       0,               1,                 43010000,           4300,             0,                0
