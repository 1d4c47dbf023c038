format: 1
cases:
  - name: a leftover webhook holds a namespace
    expect: match
    origin: constructed
    objects:
      - &configuration
        kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
        name: guard
        webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: guard, name: api}}}]
      - {kind: Namespace, name: guard}
      - &held
        kind: Namespace
        name: old
        metadata: {deletionTimestamp: 2h ago}
        status:
          phase: Terminating
          conditions:
            - {type: NamespaceDeletionContentFailure, status: "True", message: 'failed calling webhook "guard.example.com": service "api" not found'}
    severity: warning
    also: namespace-stuck-terminating
  - name: its backend is there now
    expect: silent
    origin: constructed
    objects:
      - *configuration
      - *held
      - {kind: Service, name: guard/api}
    also: namespace-stuck-terminating
