format: 1
cases:
  - name: a disk is filling up
    expect: match
    origin: constructed
    alerts:
      - name: NodeFilesystemSpaceFillingUp
        since: 3h ago
        labels: {severity: critical, instance: worker-3, namespace: openshift-monitoring, pod: node-exporter-x7k2p}
    severity: critical
    mentions: instance=worker-3
  - name: housekeeping
    expect: match
    origin: constructed
    alerts:
      - {name: AlertmanagerReceiversNotConfigured, since: 9d ago, labels: {severity: warning}}
    severity: info
  - name: it has only just begun, and nothing is under way
    expect: match
    origin: constructed
    alerts: &young
      - {name: KubeAPIErrorBudgetBurn, since: 4m ago, labels: {severity: warning}}
    severity: warning
  - name: it has only just begun, while the control plane rolls out
    expect: match
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-apiserver
        status:
          conditions:
            - {type: Available, status: "True", lastTransitionTime: 9d ago}
            - {type: Progressing, status: "True", lastTransitionTime: 6m ago}
    alerts: *young
    severity: info
    also: operator-keeps-progressing
  - name: it goes beneath the finding on its object
    expect: match
    origin: constructed
    alerts:
      - name: CsvAbnormalOver30Min
        labels: {severity: warning, name: cache.v1.2.0, exported_namespace: shop, namespace: openshift-operator-lifecycle-manager}
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cache.v1.2.0
        status: {phase: Pending, lastTransitionTime: 2h ago}
    root: csv-not-succeeded
    also: csv-not-succeeded
  - name: its object is cluster-scoped
    expect: match
    origin: constructed
    alerts:
      - {name: MCDPivotError, labels: {severity: warning, node: worker-3, namespace: openshift-machine-config-operator}}
    objects:
      - kind: Node
        name: worker-3
        annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: failed
            to update OS}
    root: node-config-degraded
    also: node-config-degraded
  - name: the alert is only pending
    expect: silent
    origin: constructed
    version: 4.16.3
    files:
      monitoring/prometheus/rules.json: >-
        {"status":"success","data":{"groups":[{"name":"pods","rules":[{"name":"KubePodNotReady","type":"alerting",
        "alerts":[{"labels":{"alertname":"KubePodNotReady","severity":"warning"},"state":"pending"}]}]}]}}
