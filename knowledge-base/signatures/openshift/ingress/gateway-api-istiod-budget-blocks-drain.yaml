format: 1
id: gateway-api-istiod-budget-blocks-drain
title: The PodDisruptionBudget of the only istiod pod for Gateway API blocks node drains
class: bug
severity: warning
product: openshift
affected: "4.19"
fixed_in: ["4.19.4", "4.20.0"]
match:
  - object: PodDisruptionBudget.policy
    namespace: openshift-ingress
    name: istiod-openshift-gateway
    where: self.status.expectedPods == 1 && self.status.currentHealthy == 1 && self.status.disruptionsAllowed == 0
cause: >-
  For Gateway API, the ingress operator installs Istio with one istiod pod and with Istio's default PodDisruptionBudget. It
  never allows the only pod to be evicted, so the node cannot be drained and updates cannot finish.
workaround:
  text: >-
    Update to a release with the fix, which removes the PodDisruptionBudget. If a drain is waiting for the pod now, deleting the
    pod should let the drain continue, because a PodDisruptionBudget does not block a deletion. This is inferred. Gateways get
    no new configuration until the pod is running again.
  commands:
    - oc get pdb,pods -n openshift-ingress -o wide
  untested: true
refs:
  - OCPBUGS-58358
  - OCPBUGS-58394
  - https://github.com/openshift/cluster-ingress-operator/pull/1240
  - https://github.com/openshift/cluster-ingress-operator/pull/1241
source:
  wording: openshift/cluster-ingress-operator@137807b212:pkg/operator/controller/gatewayclass/istio.go
  fixed_by:
    - openshift/cluster-ingress-operator@cbc0b217b6
    - openshift/cluster-ingress-operator@137807b212
  unchecked: >-
    The budget is made by Istio's chart, which was not read. Its name is taken to be that of the Deployment.
