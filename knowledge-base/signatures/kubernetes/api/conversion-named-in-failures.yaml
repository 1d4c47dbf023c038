format: 1
id: conversion-named-in-failures
title: The conversion webhook of {{ crd.name }} could not be called
summary: A CRD's conversion webhook could not be called
class: symptom
severity: info
product: kubernetes
confidence: likely
# It speaks where the webhook's own namespace was not gathered, and counts only through what it has broken.
harmless_alone: true
fallback: true
match:
  - object: [Namespace, InstallPlan.operators.coreos.com, ClusterOperator.config.openshift.io]
    says: conversion webhook for <group>/<_>, Kind=<kind> failed
    generic: true
  - object: CustomResourceDefinition.apiextensions.k8s.io
    as: crd
    name: "*.{{ group }}"
    where: >-
      self.spec.names.kind == kind && self.spec.conversion.strategy == 'Webhook'
      && !present(ref('Service', self.conversionService().namespace, self.conversionService().name))
subjects: [crd, "ref('Service', crd.conversionService().namespace, crd.conversionService().name)"]
cause: While the webhook fails, objects of this kind cannot be listed, and namespaces cannot be deleted.
workaround:
  text: Get the operator that serves the webhook running again.
  commands: oc get endpoints {{ crd.conversionService().name }} -n {{ crd.conversionService().namespace }}
