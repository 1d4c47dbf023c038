format: 1
id: canary-fails-with-mtls
title: The ingress canary fails because the router demands a client certificate
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2024-06-13', ref: OCPBUGS-9037}
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: ingress
        condition: Degraded=True
        says: 'error sending canary HTTP request<...>tls: certificate required'
      - object: IngressController.operator.openshift.io
        says: 'error sending canary HTTP request<...>tls: certificate required'
      - log: 'error sending canary HTTP request<...>tls: certificate required'
        namespace: openshift-ingress-operator
        pod: ingress-operator*
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'error sending canary HTTP request'
            namespace: openshift-ingress-operator
            pod: ingress-operator*
          - log: 'tls: certificate required'
            namespace: openshift-ingress-operator
            pod: ingress-operator*
            as: rest
subjects:
  - ref('IngressController.operator.openshift.io', 'openshift-ingress-operator', 'default')
  - ref('ClusterOperator.config.openshift.io', '', 'ingress')
group_by: cluster
cause: >-
  The default IngressController requires client certificates, and the operator has none to show. The check fails although
  clients that have one may be served well.
workaround:
  text: >-
    No workaround is known. If the design allows it, require client certificates on a separate IngressController only.
  commands:
    - oc get ingresscontroller default -n openshift-ingress-operator -o yaml
  untested: true
refs:
  - OCPBUGS-9037
  - https://github.com/openshift/cluster-ingress-operator/pull/865
  - https://github.com/openshift/cluster-ingress-operator/pull/978
