# What the monitoring operator waits for.
format: 1
relations:
  - name: exporter-nodes
    from: ClusterOperator.config.openshift.io
    to: list('Node').filter(n, n.isLost())
    because: "{{ self }} needs a node-exporter pod on {{ cause }}, which is not ready"
