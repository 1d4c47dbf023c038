format: 1
id: canary-fails-with-mtls
title: The ingress canary fails because the router requires a client certificate
class: bug
severity: warning
product: openshift
affected: ['>=4.9 <4.17']
fixed_in: ['4.17.0 inferred']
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
  # A load balancer in front of the router can ask for a certificate too.
  - where: >-
      !list('IngressController.operator.openshift.io').gatheredOnly().exists(c, c.name == 'default' && has(c.spec) &&
      c.spec.clientTLS.clientCertificatePolicy != 'Required')
subjects:
  - ref('IngressController.operator.openshift.io', 'openshift-ingress-operator', 'default')
  - ref('ClusterOperator.config.openshift.io', '', 'ingress')
group_by: cluster
cause: >-
  The default IngressController requires client certificates, and the operator does not have one. The canary check fails, but
  routes may work for clients that have a certificate.
workaround:
  text: >-
    No workaround is known. If you can, require client certificates only on a separate IngressController.
  commands:
    - oc get ingresscontroller default -n openshift-ingress-operator -o yaml
  untested: true
refs:
  - OCPBUGS-9037
  - https://github.com/openshift/cluster-ingress-operator/pull/978
source:
  wording: openshift/cluster-ingress-operator@4d654d3f84:pkg/operator/controller/canary/http.go
  introduced_by: openshift/cluster-ingress-operator@f922ab2109
  fixed_by: openshift/cluster-ingress-operator@4d654d3f84
