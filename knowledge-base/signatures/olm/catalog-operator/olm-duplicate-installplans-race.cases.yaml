format: 1
cases:
  - name: twins
    expect: match
    origin: constructed
    version: 4.18.9
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-b2k7x
        metadata: {creationTimestamp: 30m ago}
        spec: {clusterServiceVersionNames: [widgets.v1.4.0], generation: 3}
        status: {phase: RequiresApproval}
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-m9q4z
        metadata: {creationTimestamp: 30m ago}
        spec: {clusterServiceVersionNames: [widgets.v1.4.0], generation: 3}
        status: {phase: RequiresApproval}
    mentions: [install-m9q4z, OCPBUGS-65700]
    also: update-risk-exposure
  - name: ordinary history
    expect: silent
    origin: constructed
    version: 4.18.9
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-b2k7x
        metadata: {creationTimestamp: 30m ago}
        spec: {clusterServiceVersionNames: [widgets.v1.4.0], generation: 2}
        status: {phase: RequiresApproval}
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-m9q4z
        metadata: {creationTimestamp: 30m ago}
        spec: {clusterServiceVersionNames: [widgets.v1.4.0], generation: 3}
        status: {phase: RequiresApproval}
    also: update-risk-exposure
