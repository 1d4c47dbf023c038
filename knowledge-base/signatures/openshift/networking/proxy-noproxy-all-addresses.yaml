format: 1
id: proxy-noproxy-all-addresses
title: The noProxy list of the cluster proxy contains 0.0.0.0/0
class: bug
severity: warning
product: openshift
affected: ['>=4.2 <4.14']
fixed_in: ['4.14.0 inferred']
match:
  - object: Proxy.config.openshift.io
    name: cluster
    where: self.status.noProxy.split(',').exists(n, n.trim() == '0.0.0.0/0')
  # What the user wrote is copied in every release.
  - where: "!proxy.spec.noProxy.split(',').exists(n, n.trim() == '0.0.0.0/0')"
cause: >-
  The operator copies the machine network into noProxy even when it is 0.0.0.0/0. That is not a valid entry there,
  and it can make an installation fail.
workaround:
  text: Set the real machine network in install-config.yaml.
  commands:
    - oc get proxy cluster -o yaml
  untested: true
refs:
  - OCPBUGS-15918
  - https://github.com/openshift/cluster-network-operator/pull/1903
source:
  wording: openshift/cluster-network-operator@fd9024cf8a:pkg/util/proxyconfig/no_proxy.go
  fixed_by: openshift/cluster-network-operator@fd9024cf8a
