format: 1
id: ingress-operator-nil-hostnetwork
title: The ingress operator panics while it builds a router Deployment
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: '2022-06-15', ref: BZ-2095229}
match:
  - panic:
      - nil pointer dereference
      - desiredRouterDeployment
    namespace: openshift-ingress-operator
    pod: ingress-operator*
  - where: >-
      cel.bind(known, list('IngressController.operator.openshift.io').gatheredOnly(), !has(known.first()) || known.exists(c,
      c.status.endpointPublishingStrategy.type == 'HostNetwork' && !has(c.status.endpointPublishingStrategy.hostNetwork)))
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'ingress')
cause: >-
  An IngressController of type HostNetwork that dates from an older release has no hostNetwork block in its status.
  The operator reads that block without checking.
workaround:
  text: No workaround is known. Check status.endpointPublishingStrategy of each controller.
  commands:
    - oc get ingresscontrollers -n openshift-ingress-operator -o yaml
  untested: true
refs:
  - BZ-2095229
  - https://github.com/openshift/cluster-ingress-operator/pull/780
