format: 1
cases:
  - name: the router asks for a certificate
    expect: match
    origin: constructed
    version: 4.14.10
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator: |
        [4m ago] error sending canary HTTP request to "canary.apps.example.com": Get "https://canary.apps.example.com": remote error: tls: certificate required
  - name: a timeout
    expect: silent
    origin: constructed
    version: 4.14.10
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator: |
        [4m ago] error sending canary HTTP request to "canary.apps.example.com": Get "https://canary.apps.example.com": context deadline exceeded
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      error sending canary HTTP request
      
      tls: certificate required
