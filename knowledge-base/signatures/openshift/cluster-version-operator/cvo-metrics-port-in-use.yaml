format: 1
id: cvo-metrics-port-in-use
title: The cluster version operator cannot listen on its metrics port 9099
class: bug
severity: warning
confidence: likely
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
  The operator runs on the host network, and another process on its node holds port 9099. Older releases then panic or
  keep the leader lease, which delays their replacement.
workaround:
  text: Find the process that listens on 9099 on that node, and move it to another port.
  commands:
    - oc debug node/{{ log.node.name }} -- chroot /host ss -tlnp 'sport = :9099'
  untested: true
fix: >-
  Changes merged into main on 2021-02-04 (BZ-1921413) and 2025-02-24 (OCPBUGS-50498) make the operator fail more
  cleanly. Neither frees the port, so any release can meet this.
refs:
  - BZ-1921413
  - OCPBUGS-50498
  - https://github.com/openshift/cluster-version-operator/pull/508
  - https://github.com/openshift/cluster-version-operator/pull/1160
