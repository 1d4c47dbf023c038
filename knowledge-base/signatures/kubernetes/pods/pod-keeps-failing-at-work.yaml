format: 1
id: pod-keeps-failing-at-work
title: "{{ log.pod.workloadName() }} is ready, but keeps logging an error that needs a fix"
summary: A pod is ready, but keeps logging an error that needs a fix
class: symptom
severity: warning
product: kubernetes
confidence: likely
fallback: true
match:
  - repeats:
      - x509-*
      - "*-credentials-refused"
      - "*-login-refused"
      - aws-permission-denied
      - azure-permission-denied
      - gcp-permission-denied
      - cloud-credentials-missing
      - cloud-identity-not-trusted
      - vsphere-login-failed
      - s3-*
      - disk-full
      - object-store-full
    count: 30
    # A server logs the same words about the clients that it turns away.
    where: >-
      self.pod.isTrue('Ready') && self.last - self.first >= duration('5m') && age(self.last) < duration('5m')
      && !self.text.matches('(?i)handshake error from|unable to authenticate the request|rejected connection|Reconciler error')
# A cluster operator says for itself when such an error matters.
info_if: list('ClusterOperator.config.openshift.io').gatheredOnly().exists(o, o.status.relatedObjects.exists(r, r.name == log.namespace))
follows: mentions
cause: >-
  The pod's probes do not detect this error, so there may be no other sign of it. The pod has logged it {{ log.count }} times in
  {{ log.last - log.first }}.
workaround:
  text: Find out which functions of the application this error affects.
  commands: oc logs {{ log.pod.name }} -c {{ log.container }} -n {{ log.namespace }} --tail=100
