format: 1
id: nodes-not-in-no-proxy
title: Some node addresses are not excluded from the cluster's proxy
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: Proxy.config.openshift.io
    where: >-
      self.status.noProxy.orValue('*') != '*' && self.status.httpsProxy.orValue(self.status.httpProxy).orValue('') != ''
  - let:
      exempt: self.status.noProxy.split(',').map(e, e.trim())
  - let:
      uncovered: >-
        list('Node').gatheredOnly().map(n, n.status.addresses.find(a, a.type == 'InternalIP').address).filter(a, has(a)
        && !exempt.exists(e, e == a || a.inCidr(e)))
  - where: size(uncovered) > 0
show: self.status.noProxy
cause: >-
  noProxy does not include {{ uncovered.join(', ') }}, so components that use the proxy send their requests for these nodes
  through the proxy.
workaround:
  text: Add the nodes' network to spec.noProxy. The change is rolled out to every node.
  commands: oc get proxy cluster -o yaml
  untested: true
