format: 1
id: scc-refuses-image-volumes
title: The default SCCs reject pods that have an image volume
class: bug
severity: warning
# A pod can also demand an SCC of the user's own that lacks the type.
confidence: likely
product: openshift
affected: ">=4.20 <4.22"
fixed_in: ["4.20.14 inferred", "4.21.2 inferred", "4.22.0 inferred"]
match:
  - event: "unable to validate against any security context constraint<...>image volumes are not allowed to be used"
    # The refusal does not name its SCC, but the message lists those that the pod may not use.
    where: "!self.message.contains('provider \"restricted-v2\": Forbidden')"
  - object: SecurityContextConstraints.security.openshift.io
    name: restricted-v2
    where: "!('image' in self.volumes)"
subjects:
  - event.object
  - event.object.controller()
cause: >-
  The affected releases support volumes of type image. But this type is missing from the allowed volume types of restricted-v2
  and of the other default SCCs that list volume types.
workaround:
  text: >-
    Update to a fixed release. Until then, let the service account use a copy of restricted-v2 that has image in its list of
    volumes. This is inferred from the fix. Do not edit the default SCCs.
  commands:
    - oc get scc restricted-v2 -o yaml
  untested: true
refs:
  - OCPBUGS-65807
  - OCPBUGS-74181
  - OCPBUGS-74229
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/1968
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/2006
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/2007
source:
  wording:
    - openshift/apiserver-library-go@f0d44ef6e5:pkg/securitycontextconstraints/sccmatching/provider.go
    - openshift/cluster-kube-apiserver-operator@f6bb470ca7:bindata/bootkube/scc-manifests/0000_20_kube-apiserver-operator_00_scc-restricted-v2.yaml
  fixed_by:
    - openshift/cluster-kube-apiserver-operator@1aee49b415
    - openshift/cluster-kube-apiserver-operator@1d68351b05
    - openshift/cluster-kube-apiserver-operator@f6bb470ca7
