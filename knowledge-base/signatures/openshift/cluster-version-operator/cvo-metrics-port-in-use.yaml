format: 1
id: cvo-metrics-port-in-use
title: The cluster version operator cannot listen on its metrics port 9099
class: environment
severity: warning
product: openshift
match:
  - any:
      - log: ":9099: bind: address already in use"
        namespace: openshift-cluster-version
        pod: cluster-version-operator*
        generic: true
      - log: reserved for cluster-version-operator metrics
        namespace: openshift-cluster-version
        pod: cluster-version-operator*
info_if: log.previous && log.pod.isTrue('Ready') && age(log.last) > duration('30m')
cause: >-
  The operator runs on the host network, and another process on its node is using port 9099. Older releases then panic or keep
  the leader lease, which delays the replacement of the pod.
workaround:
  text: Find the process that listens on 9099 on that node, and move it to another port.
  commands:
    - oc debug node/{{ log.node.name }} -- chroot /host ss -tlnp 'sport = :9099'
  untested: true
fix: No release resolves the port conflict. From 4.19, the operator reports the conflict and no longer panics.
source:
  wording: openshift/cluster-version-operator@d24c4008d9:pkg/cvo/metrics.go
