apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: sidecar-injector}
webhooks:
- name: inject.mesh.example.com
  clientConfig: {service: {namespace: mesh-system, name: injector, path: /inject}, caBundle: $authority}
  rules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["*"], resources: [pods]}]
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions: [v1]
---
# It has the same backend, but blocks nothing and must not be blamed.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: mesh-config}
webhooks:
- name: config.mesh.example.com
  clientConfig: {service: {namespace: mesh-system, name: injector, path: /validate}, caBundle: $authority}
  rules: [{operations: [CREATE, UPDATE, DELETE], apiGroups: [mesh.example.com], apiVersions: ["*"], resources: [gateways]}]
  failurePolicy: Ignore
  sideEffects: None
  admissionReviewVersions: [v1]
