format: 1
id: deploymentconfig-scale-fails-with-webhook
title: A DeploymentConfig cannot be scaled while an admission webhook matches the request
class: bug
severity: warning
product: openshift
affected: "<4.18"
fixed_in: ["4.14.49 inferred", "4.15.46", "4.16.35", "4.17.7", "4.18.1"]
match:
  - event: "converting (apps.DeploymentConfig) to (<_>.Scale): unknown conversion"
cause: >-
  For a request to deploymentconfigs/scale, openshift-apiserver passes the whole DeploymentConfig to admission, where a Scale is
  expected. If a validating webhook matches the request, the request fails before the webhook is called.
workaround:
  text: >-
    Update to a fixed release. Until then, change spec.replicas of the DeploymentConfig itself, or remove
    deploymentconfigs/scale from the rules of the webhook. Both are inferred from the fix.
  commands:
    - oc get validatingwebhookconfigurations -o yaml
  untested: true
refs:
  - OCPBUGS-41136
  - OCPBUGS-42752
  - OCPBUGS-45010
  - OCPBUGS-47766
  - OCPBUGS-50477
  - https://github.com/openshift/openshift-apiserver/pull/456
  - https://github.com/openshift/openshift-apiserver/pull/457
  - https://github.com/openshift/openshift-apiserver/pull/461
  - https://github.com/openshift/openshift-apiserver/pull/466
  - https://github.com/openshift/openshift-apiserver/pull/497
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.18/release_notes/ocp-4-18-release-notes.txt
source:
  wording:
    - openshift/openshift-apiserver@05a4611f68:vendor/k8s.io/apimachinery/pkg/conversion/converter.go
    - openshift/openshift-apiserver@05a4611f68:pkg/apps/apiserver/registry/deployconfig/etcd/etcd.go
  fixed_by:
    - openshift/openshift-apiserver@cb676917ba
    - openshift/openshift-apiserver@05a4611f68
    - openshift/openshift-apiserver@f1e2ceacdc
    - openshift/openshift-apiserver@43039a77d2
    - openshift/openshift-apiserver@3edba5c406
  unchecked: The message was put together from the code, and the first affected release is not known.
