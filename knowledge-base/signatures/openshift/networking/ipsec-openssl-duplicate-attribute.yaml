format: 1
id: ipsec-openssl-duplicate-attribute
title: IPsec pods fail to build their certificate request
class: bug
severity: warning
product: openshift
fixed_in: ['4.18.42 inferred', '4.19.32 inferred', '4.20.16 inferred', '4.21.2 inferred', '4.22.0 inferred']
match:
  - where: cluster.networkType != 'OpenShiftSDN'
  - log: Error adding request extensions defined via -addext
    namespace: openshift-ovn-kubernetes
    pod: '*ipsec*'
  - log: X509at_add1_attr_by_NID:duplicate attribute
    namespace: openshift-ovn-kubernetes
    pod: '*ipsec*'
    as: detail
  # The fixed script logs the same error, and then tries again.
  - not:
      - log: openssl req failed with -extensions v3_req, retrying without it
        namespace: openshift-ovn-kubernetes
        pod: '{{ log.pod.name }}'
        as: retry
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'network')
cause: >-
  The startup script gives OpenSSL two sets of extensions, and newer builds of OpenSSL reject that as a duplicate. The node then
  gets no IPsec certificate.
workaround:
  text: Update to a release with the fix. Check which nodes are affected.
  commands:
    - oc get pods -n openshift-ovn-kubernetes -o wide
  untested: true
refs:
  - OCPBUGS-74401
  - OCPBUGS-76285
  - OCPBUGS-76349
  - OCPBUGS-85404
  - OCPBUGS-85443
  - https://github.com/openshift/cluster-network-operator/pull/2889
source:
  wording: openshift/cluster-network-operator@756a7ea1a1:bindata/network/ovn-kubernetes/common/ipsec-host.yaml
  fixed_by:
    - openshift/cluster-network-operator@2b7b23c47f
    - openshift/cluster-network-operator@0b156e3a60
    - openshift/cluster-network-operator@6d443d0790
    - openshift/cluster-network-operator@3084be080a
    - openshift/cluster-network-operator@bd2181ac81
  unchecked: >-
    The error is OpenSSL's, as quoted in the fix. No source says which releases first had an OpenSSL that refuses the
    request.
