{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: team-a}, data: {a: b}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: team-b}, data: {a: b}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: kyverno-resource-validating-webhook-cfg}
webhooks:
- name: validate.kyverno.svc-fail
  clientConfig: {service: {namespace: kyverno, name: kyverno-svc, path: /validate/fail}}
  rules: [{operations: [DELETE], apiGroups: [""], apiVersions: ["*"], resources: [configmaps]}]
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions: [v1]
