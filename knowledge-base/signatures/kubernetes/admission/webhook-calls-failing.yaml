format: 1
id: webhook-calls-failing
title: Calls to webhook {{ hook }} fail
summary: Calls to a webhook fail
class: symptom
severity: critical
product: kubernetes
fallback: true
match:
  - any:
      - all:
          - each: refused()
          - let:
              refusal: item.refusal()
              hook: refusal.message.extract('failed calling webhook "([^"]+)"')
            where: has(hook)
      - log: Failed calling webhook, failing closed <hook>:<...>
        namespace: openshift-kube-apiserver
        within: 5m
        count: 3
  - let:
      configuration: configurationOf(hook)
      client: configuration.webhooks.find(w, w.name == hook).clientConfig
      service: ref('Service', client.service.namespace, client.service.name)
    # A configuration that is gone can block nothing more.
    where: has(configuration) || size(webhookConfigurations()) < 0
subjects: [configuration, service]
group_by: "{{ configuration }}"
since: refusal.refusedSince().orValue(log.first)
# Calls fail for a moment when its pods are replaced.
info_if: >-
  has(log) && selected('Pod', service.namespace, service.spec.selector).gatheredOnly()
  .exists(p, p.isTrue('Ready') && p.conditionOf('Ready').lastTransitionTime > log.last)
during: [rollout, install]
show: refusal
follows: [backend, mentions]
risks_update: true
cause: >-
  The API server gets no response from the webhook, so it rejects the requests that the webhook must check. {{
  refusal.message.orValue(log.text).matches('x509|tls:') ? 'The certificate of the webhook has expired, has the wrong name, or
  does not match the caBundle.' : '' }}
workaround:
  text: >-
    {{ refusal.message.orValue(log.text).matches('x509|tls:') ? 'Renew the serving certificate of the webhook and restart its
    pods. Check that the caBundle contains the CA that signed the certificate.' : 'Check the pods of the webhook, and any
    NetworkPolicy between them and the API server.' }}
  commands: oc get {{ configuration.target() }} -o yaml
