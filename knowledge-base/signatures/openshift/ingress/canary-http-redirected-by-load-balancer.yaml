format: 1
id: canary-http-redirected-by-load-balancer
title: The plain HTTP canary may be failing because of a redirect at the load balancer
class: bug
severity: warning
confidence: possible
product: openshift
affected: ['4.7']
# 4.7.2 creates the route with TLS, but leaves one that already exists as it is.
fixed_in: ['4.7.3 inferred', '4.8.0 inferred']
match:
  - object: ClusterOperator.config.openshift.io
    name: ingress
    condition: Degraded=True
    says: Canary route checks for the default ingress controller are failing
    generic: true
  - object: Route.route.openshift.io
    namespace: openshift-ingress-canary
    name: canary
    where: '!has(self.spec.tls)'
  - where: '!list(''Pod'', ''openshift-ingress'').gatheredOnly().exists(p, p.isLive() && p.isFalse(''Ready''))'
  - not:
      - log: 'canary HTTP request: DNS error'
        namespace: openshift-ingress-operator
        pod: ingress-operator*
        within: 1h
subjects:
  - self
  - ref('IngressController.operator.openshift.io', 'openshift-ingress-operator', 'default')
cause: >-
  The canary route has no TLS in this release. If a load balancer redirects HTTP to HTTPS, the check never reaches the route.
  DNS or load balancer problems also make the check fail, so confirm that there is a redirect.
workaround:
  text: Set edge TLS termination on the canary route.
  commands:
    - oc get route canary -n openshift-ingress-canary -o yaml
refs:
  - BZ-1932401
  - BZ-1932649
  - BZ-1934773
  - BZ-1935891
  - https://github.com/okd-project/okd/issues/529
  - https://github.com/openshift/cluster-ingress-operator/pull/556
  - https://github.com/openshift/cluster-ingress-operator/pull/558
  - https://github.com/openshift/cluster-ingress-operator/pull/566
source:
  wording: openshift/cluster-ingress-operator@cebb591ccc:pkg/operator/controller/canary/controller.go
  introduced_by: openshift/cluster-ingress-operator@d323ac24fb
  fixed_by:
    - openshift/cluster-ingress-operator@cebb591ccc
    - openshift/cluster-ingress-operator@c762596583
    - openshift/cluster-ingress-operator@473ca52975
    - openshift/cluster-ingress-operator@e9b715829f
