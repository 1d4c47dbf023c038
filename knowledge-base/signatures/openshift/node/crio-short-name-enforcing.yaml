format: 1
id: crio-short-name-enforcing
title: Images with short names (no registry) cannot be pulled
class: bug
severity: warning
product: openshift
affected: ['4.21']
fixed_in: ['4.21.2', '4.22.0 inferred']
match:
  - any:
      - object: Pod
        says: 'short name mode is enforcing, but image name <image> returns ambiguous list'
      - event: 'short name mode is enforcing, but image name <image> returns ambiguous list'
group_by: cluster
info_if: event.object.isTrue('Ready')
cause: >-
  In early 4.21 releases, CRI-O rejects a short image name such as {{ image }} if more than one search registry could supply it.
  Pods that ran before the update then fail to start.
workaround:
  text: Add the registry to each image name, or update to a release with the fix, which disables the check again.
  untested: true
refs:
  - OCPBUGS-75916
  - OCPBUGS-76356
  - OCPNODE-4070
  - https://github.com/openshift/machine-config-operator/pull/5628
  - https://github.com/openshift/machine-config-operator/pull/5636
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.21.1-ShortNameImageReferences.yaml
source:
  wording: cri-o/cri-o@358c4b4486:internal/storage/image.go
  introduced_by: cri-o/cri-o@a8b550ad04
  fixed_by:
    - openshift/machine-config-operator@f19875f59a
    - openshift/machine-config-operator@7de0646aed
