format: 1
cases:
  - name: its certificate has expired
    expect: match
    update: at-risk
    origin: constructed
    objects:
      - kind: MutatingWebhookConfiguration.admissionregistration.k8s.io
        name: injector
        webhooks: [{name: inject.example.com, clientConfig: {url: "https://inject.example.com"}}]
    logs: &failing
      openshift-kube-apiserver/kube-apiserver-m0/kube-apiserver: |
        [30m ago x30] W0601 dispatcher.go:225] Failed calling webhook, failing closed inject.example.com: failed calling webhook "inject.example.com": x509: certificate has expired or is not yet valid
    mentions: [MutatingWebhookConfiguration injector, The certificate of the webhook]
  - name: the webhook has been removed since
    expect: silent
    origin: constructed
    listed: [MutatingWebhookConfiguration.admissionregistration.k8s.io, ValidatingWebhookConfiguration.admissionregistration.k8s.io]
    logs: *failing
