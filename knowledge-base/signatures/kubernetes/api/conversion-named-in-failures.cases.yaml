format: 1
cases:
  - name: its operator was removed
    expect: match
    origin: constructed
    objects:
      - {kind: Namespace, name: widgets}
      - &held
        kind: Namespace
        name: old
        metadata: {deletionTimestamp: 2h ago}
        status:
          phase: Terminating
          conditions:
            - type: NamespaceDeletionContentFailure
              status: "True"
              message: 'conversion webhook for example.com/v1, Kind=Widget failed: Post "https://convert.widgets.svc:443/": service "convert" not found'
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.com
        spec: {names: {kind: Widget}, conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: widgets, name: convert}}}}}
    severity: warning
    also: namespace-stuck-terminating
  - name: the CRD no longer has a webhook
    expect: silent
    origin: constructed
    objects:
      - *held
      - {kind: CustomResourceDefinition.apiextensions.k8s.io, name: widgets.example.com, spec: {names: {kind: Widget}, conversion: {strategy: None}}}
    also: namespace-stuck-terminating
