format: 1
id: proxy-noproxy-all-addresses
title: The cluster proxy exempts 0.0.0.0/0
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2023-07-18', ref: OCPBUGS-15918}
match:
  - object: Proxy.config.openshift.io
    name: cluster
    where: self.status.noProxy.split(',').exists(n, n.trim() == '0.0.0.0/0')
cause: >-
  The operator copies the machine network into noProxy even when it is 0.0.0.0/0. That is not a valid entry there,
  and it can make an installation fail.
workaround:
  text: >-
    Give the real machine network in the install config. If spec.noProxy holds the entry, remove it there.
  commands:
    - oc get proxy cluster -o yaml
  untested: true
refs:
  - OCPBUGS-15918
  - https://github.com/openshift/cluster-network-operator/pull/1903
