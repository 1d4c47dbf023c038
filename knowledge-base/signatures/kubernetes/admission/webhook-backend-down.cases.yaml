format: 1
cases:
  - name: its product was uninstalled
    expect: match
    update: blocked
    origin: constructed
    objects:
      - &configuration
        kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
        name: guard
        webhooks: [{name: pods.guard.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: guard, name: api}}, rules: [{resources: [pods]}]}]
    listed: Service/guard
    mentions: [Service guard/api does not exist, changes to pods]
  - name: it guards only a product's own kind
    expect: match
    update: at-risk
    origin: constructed
    objects:
      - kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
        name: guard
        webhooks:
          - name: carts.guard.example.com
            failurePolicy: Fail
            clientConfig: {service: {namespace: guard, name: api}}
            rules: [{apiGroups: [shop.example.com], resources: [carts]}]
    listed: Service/guard
  - name: its Deployment was scaled to zero
    expect: match
    origin: constructed
    objects:
      - *configuration
      - &service {kind: Service, name: guard/api, spec: {selector: {app: api}}}
      - {kind: Deployment.apps, name: guard/api, spec: {replicas: 0, template: {metadata: {labels: {app: api}}}}}
    listed: Pod/guard
    root: workload-scaled-to-zero
    also: [service-has-no-ready-pod, workload-scaled-to-zero]
  - name: it has a ready pod
    expect: silent
    origin: constructed
    objects:
      - *configuration
      - *service
      - {kind: Pod, name: guard/api-0, labels: {app: api}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  - name: its namespace was not gathered
    expect: undetermined
    origin: constructed
    objects: [*configuration]
  - name: it guards only the namespaces that ask for it, and a product of the platform's maker
    expect: match
    update: at-risk
    origin: constructed
    objects:
      - kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
        name: guard
        webhooks:
          - name: pods.guard.example.com
            clientConfig: {service: {namespace: guard, name: api}}
            namespaceSelector: {matchLabels: {guarded: "yes"}}
            rules: [{apiGroups: [""], resources: [pods]}]
          - name: ptp.guard.example.com
            clientConfig: {service: {namespace: guard, name: api}}
            rules: [{apiGroups: [ptp.openshift.io], resources: [ptpconfigs]}]
    listed: Service/guard
