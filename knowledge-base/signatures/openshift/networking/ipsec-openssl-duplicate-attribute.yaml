format: 1
id: ipsec-openssl-duplicate-attribute
title: IPsec pods fail to build their certificate request
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2026-02-03', ref: OCPBUGS-74401}
match:
  - where: cluster.networkType != 'OpenShiftSDN'
  - log: Error adding request extensions defined via -addext
    namespace: openshift-ovn-kubernetes
    pod: '*ipsec*'
    generic: true
  - log: X509at_add1_attr_by_NID:duplicate attribute
    namespace: openshift-ovn-kubernetes
    pod: '*ipsec*'
    as: detail
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'network')
cause: >-
  The start-up script asks OpenSSL for extensions that its newer configuration adds by itself. OpenSSL refuses the
  duplicate, so the node gets no IPsec certificate.
workaround:
  text: No workaround is known. Check which nodes are affected.
  commands:
    - oc get pods -n openshift-ovn-kubernetes -o wide
  untested: true
refs:
  - OCPBUGS-74401
  - https://github.com/openshift/cluster-network-operator/pull/2889
