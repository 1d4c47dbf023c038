format: 1
id: oauth-rollout-blocked-by-lost-node
title: A change to the OAuth server cannot roll out while {{ node.name }} is down
summary: A change to the OAuth server cannot roll out while a control plane node is down
class: bug
severity: warning
product: openshift
affected: ">=4.8 <4.21"
fixed_in: ["4.18.42 inferred", "4.19.24", "4.20.5", "4.21.0 inferred"]
match:
  - object: Deployment.apps
    namespace: openshift-authentication
    name: oauth-openshift
    where: >-
      self.spec.replicas >= 3 && self.status.updatedReplicas.orValue(0) < self.status.replicas &&
      self.status.availableReplicas == self.spec.replicas - 1 && self.spec.strategy.rollingUpdate.maxUnavailable == 1
  # A reboot ends sooner than this.
  - object: Node
    where: self.isControlPlane() && self.isLost() && age(self.conditionOf('Ready').lastTransitionTime) > duration('30m')
follows: [parts]
cause: >-
  The rollout allows only one pod to be unavailable, and the pod on {{ node.name }} is already unavailable. So the old pods on
  the other nodes are never replaced, and a new certificate or identity provider does not take effect. The bug does not explain
  why the node is down.
workaround:
  text: Restore or replace the node. The rollout then continues.
  commands:
    - oc get pods -n openshift-authentication -o wide
  untested: true
refs:
  - OCPBUGS-57444
  - OCPBUGS-61896
  - OCPBUGS-65602
  - OCPBUGS-75897
  - https://github.com/openshift/cluster-authentication-operator/pull/789
  - https://github.com/openshift/cluster-authentication-operator/pull/792
  - https://github.com/openshift/cluster-authentication-operator/pull/809
  - https://github.com/openshift/cluster-authentication-operator/pull/835
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.19/release_notes/ocp-4-19-release-notes.txt
source:
  wording: openshift/cluster-authentication-operator@9e1a03564c:bindata/oauth-openshift/deployment.yaml
  introduced_by: openshift/cluster-authentication-operator@9e1a03564c
  fixed_by:
    - openshift/cluster-authentication-operator@ed0d09e6a9
    - openshift/cluster-authentication-operator@6b4cf65c2b
    - openshift/cluster-authentication-operator@1d93061967
    - openshift/cluster-authentication-operator@c3be8cbcf5
