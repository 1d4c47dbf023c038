format: 1
cases:
  - name: no Secret on 4.15
    expect: match
    origin: constructed
    version: 4.15.6
    objects:
      - apiVersion: v1
        kind: ServiceAccount
        metadata: {name: application-manager, namespace: open-cluster-management-agent-addon}
    operators: {open-cluster-management/advanced-cluster-management: 2.10.1}
  - name: it has one
    expect: silent
    origin: constructed
    version: 4.15.6
    objects:
      - apiVersion: v1
        kind: ServiceAccount
        metadata: {name: application-manager, namespace: open-cluster-management-agent-addon}
        secrets: [{name: application-manager-dockercfg-x7k2p}]
    operators: {open-cluster-management/advanced-cluster-management: 2.10.1}
  - name: a fixed release
    expect: silent
    origin: constructed
    version: 4.15.6
    objects:
      - apiVersion: v1
        kind: ServiceAccount
        metadata: {name: application-manager, namespace: open-cluster-management-agent-addon}
    operators: {open-cluster-management/advanced-cluster-management: 2.10.3}
