format: 1
id: ibm-ccm-probe-misses-loopback
title: The IBM cloud controller manager keeps restarting because it fails its liveness probe
class: bug
severity: warning
product: openshift
affected: ">=4.16 <4.18"
fixed_in: ["4.16.19", "4.17.1", "4.18.1"]
match:
  - object: Pod
    namespace: openshift-cloud-controller-manager
    name: ibm-cloud-controller-manager-*
    where: self.status.containerStatuses.exists(s, s.restartCount > 0)
  - each: pod.spec.containers
    where: >-
      self.command.exists(c, c.contains('--bind-address=127.0.0.1')) && has(self.livenessProbe.httpGet) &&
      !has(self.livenessProbe.httpGet.host)
show: item.livenessProbe
cause: >-
  The controller listens only on 127.0.0.1, but its liveness probe connects to the node's address. The probe always fails, so
  the kubelet restarts the container a little over five minutes after each start.
workaround:
  text: No workaround is known. Update to a fixed release.
  commands:
    - oc get pods -n openshift-cloud-controller-manager
  untested: true
refs:
  - OCPBUGS-41936
  - OCPBUGS-41941
  - OCPBUGS-42125
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/360
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/365
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/366
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.16/release_notes/ocp-4-16-release-notes.txt
source:
  wording: openshift/cluster-cloud-controller-manager-operator@e1f07272db:pkg/cloud/ibm/assets/deployment.yaml
  introduced_by: openshift/cluster-cloud-controller-manager-operator@e1f07272db
  fixed_by:
    - openshift/cluster-cloud-controller-manager-operator@4f704594c0
    - openshift/cluster-cloud-controller-manager-operator@f7fa87e4a5
    - openshift/cluster-cloud-controller-manager-operator@1c26756f0b
