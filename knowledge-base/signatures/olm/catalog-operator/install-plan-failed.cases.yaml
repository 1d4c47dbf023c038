format: 1
cases:
  - name: a step was refused
    expect: match
    origin: constructed
    objects:
      - &plan
        kind: InstallPlan.operators.coreos.com
        name: shop/install-x7k2p
        spec: {clusterServiceVersionNames: [cache.v1.2.0]}
        status: {phase: Failed, conditions: [{type: Installed, status: "False", lastTransitionTime: 1h ago, message: error creating role cache}]}
    severity: warning
    mentions: error creating role cache
  - name: a later attempt worked
    expect: match
    origin: constructed
    operators: {shop/cache: 1.2.0}
    objects: [*plan]
    severity: info
  - name: it is complete
    expect: silent
    origin: constructed
    objects:
      - {kind: InstallPlan.operators.coreos.com, name: shop/install-x7k2p, status: {phase: Complete}}
