format: 1
id: gateway-api-experimental-crd-degrades-ingress
title: The ingress operator is degraded because of harmless experimental Gateway API CRDs
class: bug
severity: warning
product: openshift
affected: ">=4.19 <4.22"
fixed_in: ["4.20.29 inferred", "4.21.19 inferred", "4.22.0 inferred"]
match:
  # A CRD of gateway.networking.k8s.io degrades the fixed operator too, and other faults share this message.
  - object: ClusterOperator.config.openshift.io
    name: ingress
    condition: Degraded=True
    says: 'regex:^Unmanaged Gateway API CRDs found: (?:[a-z0-9]+\.gateway\.networking\.x-k8s\.io,?)+\.$'
cause: >-
  The operator reports every CRD of the group gateway.networking.x-k8s.io as an error, although its Istio ignores them. Routes
  and gateways are not affected, but a degraded operator blocks updates.
workaround:
  text: >-
    Update to a release with the fix, which allows this group. Do not delete the CRDs while something uses them, because that
    deletes their objects too.
  commands:
    - oc get clusteroperator ingress -o yaml
  untested: true
fix: >-
  The 4.19 branch did not have the fix on 2026-08-06.
refs:
  - OCPBUGS-74373
  - OCPBUGS-85523
  - https://github.com/openshift/cluster-ingress-operator/pull/1336
  - https://github.com/openshift/cluster-ingress-operator/pull/1446
  - https://github.com/openshift/cluster-ingress-operator/pull/1488
source:
  wording: openshift/cluster-ingress-operator@5f89b8a8ee:pkg/operator/controller/status/controller.go
  introduced_by: openshift/cluster-ingress-operator@5f89b8a8ee
  fixed_by:
    - openshift/cluster-ingress-operator@01cdb69868
    - openshift/cluster-ingress-operator@3a861ed50a
    - openshift/cluster-ingress-operator@d1ade79a75
