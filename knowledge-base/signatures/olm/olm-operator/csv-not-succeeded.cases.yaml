format: 1
cases:
  - name: its plan failed before making a CRD
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cache.v1.2.0
        status:
          phase: Pending
          lastTransitionTime: 1h ago
          requirementStatus:
          - {kind: CustomResourceDefinition, name: caches.example.com, status: NotPresent}
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-x7k2p
        spec:
          clusterServiceVersionNames: [cache.v1.2.0]
        status: {phase: Failed}
    mentions: caches.example.com
    root: install-plan-failed
    also: install-plan-failed
  - name: a fresh retry of an old failure
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cache.v1.2.0
        status:
          phase: Installing
          lastTransitionTime: 1m ago
          conditions:
          - {phase: Succeeded, lastTransitionTime: 9d ago}
          - {phase: Failed, lastTransitionTime: 50m ago}
          - {phase: Installing, lastTransitionTime: 1m ago}
    severity: warning
  - name: it is being installed
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cache.v1.2.0
        status: {phase: Installing, lastTransitionTime: 2m ago}
    severity: info
  - name: a copy
    expect: silent
    origin: constructed
    objects:
      - {kind: ClusterServiceVersion.operators.coreos.com, name: web/cache.v1.2.0, status: {phase: Pending, reason: Copied}}
