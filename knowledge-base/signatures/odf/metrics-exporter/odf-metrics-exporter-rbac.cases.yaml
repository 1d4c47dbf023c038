format: 1
cases:
  - name: claims
    expect: match
    origin: constructed
    logs:
      openshift-storage/ocs-metrics-exporter-6d8f7b9c5-x4k2p/exporter: |
        [5m ago x4] User "system:serviceaccount:openshift-storage:ocs-metrics-exporter" cannot get resource "persistentvolumeclaims" in API group ""
    operators:
      openshift-storage/ocs-operator: 4.15.0
  - name: another resource
    expect: silent
    origin: constructed
    logs:
      openshift-storage/ocs-metrics-exporter-6d8f7b9c5-x4k2p/exporter: |
        [5m ago x4] User "system:serviceaccount:openshift-storage:ocs-metrics-exporter" cannot get resource "secrets"
    operators:
      openshift-storage/ocs-operator: 4.15.0
