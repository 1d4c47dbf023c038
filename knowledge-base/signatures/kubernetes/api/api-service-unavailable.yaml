format: 1
id: api-service-unavailable
title: The aggregated API {{ apiService.name }} is unavailable
summary: An aggregated API is unavailable
class: symptom
severity: warning
product: kubernetes
match:
  - object: APIService.apiregistration.k8s.io
    condition: Available=False
  - let:
      service: ref('Service', apiService.spec.service.namespace, apiService.spec.service.name)
subjects: [apiService, service]
group_by: "{{ service.orValue(apiService) }}"
during: [rollout, operand-restart, install]
critical_if: apiService.spec.group.endsWith('.openshift.io')
follows: [backend, mentions]
risks_update: true
cause: >-
  The API server cannot reach {{ service }}{{ condition.reason == 'ServiceNotFound' ? ', which does not exist' : '' }}. API
  discovery then fails for this API in every client, and namespaces cannot be deleted.
workaround:
  text: Get the pods that serve this API running again. If the product that it belongs to was uninstalled, delete the leftover APIService.
  commands: oc get apiservice {{ apiService.name }} -o yaml
