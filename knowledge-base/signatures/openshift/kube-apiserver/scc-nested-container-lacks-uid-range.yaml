format: 1
id: scc-nested-container-lacks-uid-range
title: The SCC nested-container rejects the user ID {{ uid }}, which it should allow
summary: The SCC nested-container rejects a user ID that it should allow
class: bug
severity: warning
product: openshift
affected: ">=4.20 <4.22"
fixed_in: ["4.20.34 inferred", "4.21.25 inferred", "4.22.0 inferred"]
match:
  - event: 'regex:provider nested-container: \S+runAsUser: Invalid value: (?P<uid>[0-9]+): must be in the ranges'
    where: int(uid) <= 65534
  - object: SecurityContextConstraints.security.openshift.io
    name: nested-container
    where: "!has(self.runAsUser.uidRangeMax)"
subjects:
  - event.object
  - event.object.controller()
cause: >-
  The SCC should allow the user IDs 0 to 65534, but its manifest sets that range in a field that does not exist. So the range of
  the namespace applies instead.
workaround:
  text: >-
    Update to a fixed release. Until then, let the service account use a copy of the SCC that has uidRangeMin 0 and uidRangeMax
    65534 under runAsUser. This is inferred from the fix. Do not edit the default SCC.
  commands:
    - oc get scc nested-container -o yaml
  untested: true
refs:
  - OCPBUGS-76952
  - OCPBUGS-81747
  - OCPBUGS-98555
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/2053
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/2092
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/2226
source:
  wording:
    - openshift/apiserver-library-go@f0d44ef6e5:pkg/securitycontextconstraints/user/mustrunasrange.go
    - openshift/cluster-kube-apiserver-operator@218c97c619:bindata/bootkube/scc-manifests/0000_20_kube-apiserver-operator_00_scc-nested-container.yaml
  introduced_by: openshift/cluster-kube-apiserver-operator@218c97c619
  fixed_by:
    - openshift/cluster-kube-apiserver-operator@360d3fee5c
    - openshift/cluster-kube-apiserver-operator@dc1c217c26
    - openshift/cluster-kube-apiserver-operator@e9accf887e
