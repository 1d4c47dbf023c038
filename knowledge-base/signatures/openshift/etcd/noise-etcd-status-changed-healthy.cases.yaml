format: 1
cases:
  - name: from unhealthy to healthy
    expect: match
    origin: constructed
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: OperatorStatusChanged
        message: 'Status for clusteroperator/etcd changed: Degraded message changed from "NodeControllerDegraded: All master
          nodes are ready\nEtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy" to "NodeControllerDegraded:
          All master nodes are ready\nEtcdMembersDegraded: No unhealthy members found"'
        count: 1
        type: Normal
  - name: from healthy to unhealthy
    expect: silent
    origin: constructed
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: OperatorStatusChanged
        message: 'Status for clusteroperator/etcd changed: Degraded message changed from "NodeControllerDegraded: All master
          nodes are ready\nEtcdMembersDegraded: No unhealthy members found" to "NodeControllerDegraded: All master nodes
          are ready\nEtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy"'
        count: 1
        type: Normal
