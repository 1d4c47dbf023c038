format: 1
cases:
  - name: somebody stopped it
    expect: match
    origin: constructed
    version: 4.16.3
    objects: [{kind: Deployment.apps, name: openshift-cluster-version/cluster-version-operator, spec: {replicas: 0}}]
    update: blocked
    also: workload-scaled-to-zero
  - name: it runs
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: Deployment.apps, name: openshift-cluster-version/cluster-version-operator, spec: {replicas: 1}, status: {readyReplicas: 1}}
      - {kind: Deployment.apps, name: openshift-cluster-version/debug, spec: {replicas: 0}}
      - {kind: Deployment.apps, name: clusters-guest/cluster-version-operator, spec: {replicas: 0}}
    also: workload-scaled-to-zero
