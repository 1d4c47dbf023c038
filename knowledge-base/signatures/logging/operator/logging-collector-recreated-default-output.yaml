format: 1
id: logging-collector-recreated-default-output
title: Collector pods are replaced every few seconds while a pipeline uses the default output
class: bug
severity: warning
confidence: likely
product: logging
# 5.5 took the faulty change and its fix in the same release.
affected: "5.6"
fixed_in: [5.5.6, 5.6.1]
match:
  - object: ClusterLogForwarder.logging.openshift.io
    as: forwarder
    at: status.pipelines
    says: "unrecognized outputs: [default]"
    generic: true
  - event: '*'
    kind: DaemonSet
    name: collector
    namespace: '{{ forwarder.namespace }}'
    reason: [SuccessfulCreate, SuccessfulDelete]
    count: 20
  # Without a log store the message is true, and one rollout on a large cluster gives as many events.
  - where: list('ClusterLogging.logging.openshift.io', forwarder.namespace).gatheredOnly().all(l, has(l.spec.logStore))
subjects:
  - forwarder
  - ref('DaemonSet.apps', forwarder.namespace, 'collector')
cause: >-
  One of the operator's two controllers does not recognize the output named default, and marks the pipeline degraded. The two
  controllers then keep overwriting each other's configuration, and each change rolls out the collectors again.
workaround:
  text: Check whether the pods stop being replaced, as they would after a normal change. If they do not, update Logging.
  commands: oc get pods -n {{ forwarder.namespace }} -w
  untested: true
refs:
  - LOG-3477
  - LOG-3469
  - https://github.com/openshift/cluster-logging-operator/pull/1823
  - https://github.com/openshift/cluster-logging-operator/pull/1824
source:
  wording: openshift/cluster-logging-operator@f0c7ea8a5d:internal/k8shandler/forwarding.go
  introduced_by: openshift/cluster-logging-operator@21bf962c24
  fixed_by: [openshift/cluster-logging-operator@f0c7ea8a5d, openshift/cluster-logging-operator@28bc593c7d]
