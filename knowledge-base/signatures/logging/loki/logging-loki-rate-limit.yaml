format: 1
id: logging-loki-rate-limit
title: Loki rejects logs because they exceed its ingestion limits
class: environment
severity: warning
product: logging
match:
  - any:
      - log: 'Server responded with an error: 429 Too Many Requests'
        namespace: '*logging*'
        count: 5
        generic: true
        where: >-
          self.text.matches('(?i)loki') || (!self.text.matches('component_(id|type)=') && size(list('LokiStack.loki.grafana.com').gatheredOnly())
          > 0)
      - log: Per stream rate limit exceeded
        pod: '*ingester*'
        count: 5
during: log-burst
grace: 10m
group_by: cluster
cause: >-
  More logs arrive than the limits of the LokiStack allow. That is expected for a while when collectors first send a
  backlog.
workaround:
  text: >-
    If the errors do not stop, increase ingestionBurstSize and ingestionRate under spec.limits.global.ingestion in the
    LokiStack.
  commands: oc get lokistacks -A -o yaml
refs:
  - https://github.com/openshift/openshift-docs/blob/0819080b73ca78565b1c09f4ab85bcb99da6b599/modules/loki-rate-limit-errors.adoc
