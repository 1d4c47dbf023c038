format: 1
id: conversion-webhook-down
title: The conversion webhook of {{ crd.name }} has no endpoints
summary: A CRD's conversion webhook has no endpoints
class: symptom
severity: warning
product: kubernetes
match:
  - object: CustomResourceDefinition.apiextensions.k8s.io
    as: crd
    where: self.hasWord('Webhook') && self.spec.conversion.strategy == 'Webhook'
  - let:
      service: ref('Service', crd.conversionService().namespace, crd.conversionService().name)
    where: has(service) && service.isDown()
subjects: [crd, service]
group_by: "{{ service }}"
since: service.downSince()
during: [rollout, install]
# With one version there is nothing to convert.
info_if: size(crd.spec.versions) < 2
show: crd.conversionService()
follows: backend
risks_update: true
cause: >-
  {{ service }} {{ service.whyDown() }}. Objects that need conversion cannot be read or listed. This also blocks garbage
  collection and namespace deletion.
workaround:
  text: Get the operator that serves the webhook running again.
  commands: oc get endpoints {{ service.name }} -n {{ service.namespace }}
