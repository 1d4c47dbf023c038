format: 1
cases:
  - name: a lifetime in weeks
    expect: match
    origin: constructed
    operators: {open-cluster-management/advanced-cluster-management: 2.4.2}
    objects: &weeks
      - kind: ClusterClaim.hive.openshift.io
        name: pools/demo
        spec: {clusterPoolName: small, lifetime: 1w}
    mentions: [oc delete clusterclaims.hive.openshift.io demo, 2.5.0]
  - name: only the log shows it
    expect: match
    origin: constructed
    logs:
      hive/hive-controllers-6f7d9c8b5-x2k4q/manager: |
        [2m ago x6] Failed to watch *v1.ClusterClaim: v1.ClusterClaim.Spec: v1.ClusterClaimSpec.Lifetime: unmarshalerDecoder: time: unknown unit "w" in duration "1w"
  - name: a lifetime in hours
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterClaim.hive.openshift.io
        name: pools/demo
        spec: {clusterPoolName: small, lifetime: 168h0m0s}
  - name: the claim has a cluster
    expect: match
    origin: constructed
    objects:
      - {kind: ClusterClaim.hive.openshift.io, name: pools/demo, spec: {clusterPoolName: small, namespace: small-x7k2p, lifetime: 1w}}
    mentions: has claimed ClusterDeployment small-x7k2p/small-x7k2p
    omits: oc delete
  - name: a release whose claims have no lifetime
    expect: silent
    origin: constructed
    operators: {open-cluster-management/advanced-cluster-management: 2.0.4}
    objects: *weeks
