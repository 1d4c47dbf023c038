format: 1
id: logging-collector-recreated-default-output
title: Collector pods are replaced every few seconds while a pipeline uses the default output
class: bug
severity: warning
confidence: likely
product: logging
fixed_in: 5.6.2
merged:
  - branch: '5.5'
    ref: LOG-3469
match:
  - object: ClusterLogForwarder.logging.openshift.io
    as: forwarder
    where: >-
      self.spec.pipelines.exists(p, 'default' in p.outputRefs) && (self.isTrue('Degraded') || entries(self.status.pipelines).exists(p,
      p.value.exists(c, c.type == 'Degraded' && c.status == 'True')))
  - any:
      - event: '*'
        kind: DaemonSet
        name: collector
        namespace: '{{ forwarder.namespace }}'
        reason:
          - SuccessfulCreate
          - SuccessfulDelete
        count: 20
      - object: Pod
        name: collector-*
        namespace: '{{ forwarder.namespace }}'
        where: age(self.metadata.creationTimestamp) < duration('30s')
subjects:
  - forwarder
  - ref('DaemonSet.apps', forwarder.namespace, 'collector')
cause: >-
  The operator validates the output named default wrongly, marks the pipeline degraded, and keeps rolling the collectors
  out again.
workaround:
  text: Watch whether the pods settle, as they would after a real change. If they do not, update Logging.
  commands: oc get pods -n {{ forwarder.namespace }} -w
  untested: true
refs:
  - LOG-3469
  - LOG-3559
  - https://github.com/openshift/cluster-logging-operator/pull/1824
  - https://github.com/openshift/openshift-docs/pull/55965
