format: 1
id: hosted-waits-for-router-it-does-not-need
title: A hosted cluster waits for the load balancer of a router that it does not need
class: bug
severity: critical
# The engine's gather collects the HostedCluster. The code runs in the hosted cluster's release, so no version here
# may rule it out. No other release waits for this router when the API server has no Route with a host name.
product: mce
match:
  - object: HostedCluster.hypershift.openshift.io
    says: router load balancer is not provisioned
    generic: true
    where: >-
      self.spec.platform.type in ['Agent', 'KubeVirt', 'None'] && age(condition.lastTransitionTime) > duration('15m')
      && cel.bind(named, self.spec.services.filter(s, s.servicePublishingStrategy.type == 'Route'
      && size(s.servicePublishingStrategy.route.hostname) > 0).map(s, s.service), size(named) > 0 && !('APIServer' in named))
subjects: >-
  [self, ref('HostedControlPlane.hypershift.openshift.io', self.namespace + '-' + self.name, self.name),
  ref('Service', self.namespace + '-' + self.name, 'router')].filter(o, present(o))
group_by: "{{ self.namespace }}/{{ self.name }}"
cause: >-
  A service other than the API server is published as a Route with a host name. For that, the control plane operator creates its
  own router with a Service of type LoadBalancer, although the management cluster's router should serve the Route. The Service
  gets no address, so the installation or update is stuck.
workaround:
  text: Update the hosted cluster to a release that has the fix.
  commands: oc get service router -n {{ self.namespace }}-{{ self.name }}
  untested: true
fix: >-
  What matters is the release of the hosted cluster, not of the management cluster. The bug was introduced in 4.19.18 and
  4.20.0, and is fixed in 4.19.26, 4.20.16, 4.21.5 and 4.22.0.
refs:
  - OCPBUGS-70152
  - OCPBUGS-75930
  - OCPBUGS-75931
  - OCPBUGS-75932
  - CNTRLPLANE-2254 https://issues.redhat.com/browse/CNTRLPLANE-2254
source:
  wording: openshift/hypershift@0dff9e9e58:support/util/services.go
  introduced_by:
    - openshift/hypershift@f0f8b085c9
    - openshift/hypershift@2d52ff607f
  fixed_by:
    - openshift/hypershift@6b528f4aa9
    - openshift/hypershift@4d705c4a1b
    - openshift/hypershift@191a2e24ee
