format: 1
id: crd-non-structural-not-reported
title: A CRD that preserves unknown fields is not reported as non-structural
class: bug
severity: info
product: openshift
affected: ["4.5", "4.6"]
fixed_in: "4.7.0"
match:
  - object: CustomResourceDefinition.apiextensions.k8s.io
    as: crd
    where: self.spec.preserveUnknownFields && has(self.status.conditions) && !self.isTrue('NonStructuralSchema')
show: crd.spec.preserveUnknownFields
group_by: cluster
latent: true
cause: >-
  A CRD created through apiextensions.k8s.io/v1beta1 without preserveUnknownFields gets the value true. That makes it
  non-structural, so `oc explain` shows none of its fields, but this release sets no NonStructuralSchema condition.
workaround:
  text: Set the field to false. This is inferred from the condition that fixed releases set.
  commands:
    - oc get crd {{ crd.name }} -o yaml > crd-{{ crd.name }}.yaml
    - oc get {{ crd.name }} -A -o yaml > {{ crd.name }}.yaml
    - oc patch crd {{ crd.name }} --type=merge -p '{"spec":{"preserveUnknownFields":false}}'
  risk: The API server then prunes every field that is not in the schema, so check the schema first.
  untested: true
fix: The fix was not backported.
refs: BZ-1885620
source:
  wording: kubernetes/apiextensions-apiserver@a2ee45a2ca:pkg/controller/nonstructuralschema/nonstructuralschema_controller.go
  fixed_by: kubernetes/apiextensions-apiserver@a2ee45a2ca
  unchecked: >-
    The fix is in Kubernetes 1.20, which is OpenShift 4.7. The affected streams are those that the report names; older
    ones lack the fix too.
