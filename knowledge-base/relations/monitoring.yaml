# What the monitoring operator waits for.
format: 1
relations:
  - name: exporter-nodes
    from: ClusterOperator.config.openshift.io
    to: list('Node').filter(n, n.isLost())
    because: "{{ self }} wants a node-exporter on {{ cause }}, which is not ready"
