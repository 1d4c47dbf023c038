format: 1
id: webhook-named-in-failures
title: Webhook {{ hook }} could not be called
summary: A webhook could not be called
class: symptom
severity: info
product: kubernetes
confidence: likely
# It speaks where the webhook's own namespace was not gathered, and counts only through what it has broken.
harmless_alone: true
fallback: true
match:
  - any:
      - object: [Namespace, Deployment.apps, Job.batch, PersistentVolumeClaim]
        says: &failure failed calling webhook "<hook>"
        generic: true
      - {object: "*", condition: "*", says: *failure, generic: true}
      - {event: *failure, within: 30m, generic: true}
  - let:
      configuration: configurationOf(hook)
      client: configuration.webhooks.find(w, w.name == hook).clientConfig
      service: ref('Service', client.service.namespace, client.service.name)
    where: has(configuration) && (!present(service) || message.orValue(event.message).matches('x509|tls:'))
subjects: [configuration, service]
group_by: "{{ configuration }}"
follows: itself
cause: While the API server cannot call the webhook, it rejects the requests that the webhook must check.
workaround:
  text: >-
    {{ message.orValue(event.message).matches('x509|tls:') ? 'Renew the serving certificate of the webhook. Check that the
    caBundle contains the CA that signed the certificate.' : 'Get the pods of the webhook running again. If the product that it
    belongs to was uninstalled, delete the leftover webhook configuration.' }}
  commands: oc get {{ configuration.target() }} -o yaml
