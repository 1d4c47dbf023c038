format: 1
id: acm-mce-subscription-annotation-invalid
title: The hub's mce-subscription-spec annotation is not valid JSON
class: misconfiguration
severity: warning
product: acm
match:
  - object: MultiClusterHub.operator.open-cluster-management.io
    as: hub
  - let:
      override: hub.annotations['installer.open-cluster-management.io/mce-subscription-spec']
    where: size(override) > 0 && fromJson(override) == null
show: hub.annotations['installer.open-cluster-management.io/mce-subscription-spec']
latent: true
cause: >-
  The annotation overrides the Subscription of the multicluster engine, but it cannot be parsed{{ override.matches('[“”‘’]') ?
  '. It contains a curly quote, which is common in text that is pasted from a document' : '' }}.
workaround:
  text: Retype the annotation as JSON, with straight double quotes.
  commands:
    - oc get multiclusterhub {{ hub.name }} -n {{ hub.namespace }} -o yaml > multiclusterhub-{{ hub.name }}.yaml
    - oc edit multiclusterhub {{ hub.name }} -n {{ hub.namespace }}
  risk: When the annotation is valid, the override takes effect and can change the channel or source of the multicluster engine.
  untested: true
