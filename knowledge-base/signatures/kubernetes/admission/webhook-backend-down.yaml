format: 1
id: webhook-backend-down
title: Webhook {{ hook.name }} has no endpoints
summary: A webhook has no endpoints
class: symptom
severity: critical
product: kubernetes
match:
  - object: [ValidatingWebhookConfiguration.admissionregistration.k8s.io, MutatingWebhookConfiguration.admissionregistration.k8s.io]
    as: configuration
  - each: configuration.webhooks
    as: hook
  - let:
      service: ref('Service', hook.clientConfig.service.namespace, hook.clientConfig.service.name)
    where: has(service) && service.isDown()
subjects: [configuration, service]
group_by: "{{ service }}"
since: service.downSince()
during: [rollout, install]
info_if: hook.failurePolicy == 'Ignore' || size(hook.rules) == 0
show: [hook.failurePolicy, service.spec.selector]
follows: backend
blocks_update: >-
  hook.failurePolicy != 'Ignore' && !hook.sparesThePlatform()
  && hook.rules.exists(r, size(r.apiGroups) == 0 || r.apiGroups.exists(group, isPlatformGroup(group)))
risks_update: hook.failurePolicy != 'Ignore' && size(hook.rules) > 0
cause: >-
  {{ service }} {{ service.whyDown() }}. {{ hook.failurePolicy == 'Ignore' ? 'The failurePolicy of the webhook is Ignore, so
  requests are accepted without its check.' : 'The failurePolicy of the webhook is Fail, so the API server rejects changes to '
  + string(hook.rules.map(r, r.resources).flatten().distinct()) + '.' }}
workaround:
  text: Get the webhook's pods running again. If the product that it belongs to was uninstalled, delete the leftover webhook configuration.
  commands:
    - oc get endpoints {{ service.name }} -n {{ service.namespace }}
    - oc get {{ configuration.target() }} -o yaml
