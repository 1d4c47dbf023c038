format: 1
id: image-import-ignores-mirror
title: Image streams cannot import from {{ registry }}, although it has a mirror
summary: Image streams cannot import from a registry that has a mirror
class: bug
severity: warning
product: openshift
affected: ">=4.13 <4.19"
fixed_in: ["4.16.49", "4.17.40", "4.18.7", "4.19.0"]
match:
  - object: ImageStream.image.openshift.io
    says: "forbidden: registry <registry> blocked"
    generic: true
  - let:
      refused: >-
        imageStream.spec.tags.filter(t, imageStream.status.tags.exists(s, s.tag == t.name &&
        s.conditions.exists(c, c.message.contains(registry + ' blocked')))).map(t, t.from.name)
  # A mirror for digests does not serve a tag, nor the reverse, so such an import is rightly refused.
  - object: [ImageTagMirrorSet.config.openshift.io, ImageDigestMirrorSet.config.openshift.io]
    as: mirrorSet
    where: >-
      [self.spec.imageTagMirrors, self.spec.imageDigestMirrors].flatten().exists(m, m.source == registry &&
      m.mirrorSourcePolicy == 'NeverContactSource' && size(m.mirrors) > 0) &&
      (size(refused) == 0 ? self.kind == 'ImageTagMirrorSet' :
      refused.exists(r, r.contains('@') == (self.kind == 'ImageDigestMirrorSet')))
group_by: "{{ registry }}"
cause: >-
  {{ mirrorSet }} sets NeverContactSource for {{ registry }}, which marks that registry as blocked. openshift-apiserver then
  rejects the import immediately, and does not try the mirror.
workaround:
  text: Update to a fixed release. Until then, an image stream that refers to the image on the mirror should avoid the check.
  commands:
    - oc get imagetagmirrorsets,imagedigestmirrorsets -o yaml
  untested: true
refs:
  - OCPBUGS-44432
  - OCPBUGS-52312
  - OCPBUGS-53382
  - OCPBUGS-61474
  - https://github.com/openshift/openshift-apiserver/pull/475
  - https://github.com/openshift/openshift-apiserver/pull/498
  - https://github.com/openshift/openshift-apiserver/pull/500
  - https://github.com/openshift/openshift-apiserver/pull/552
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.19/release_notes/ocp-4-19-release-notes.txt
source:
  wording: openshift/openshift-apiserver@85f6eb2719:pkg/image/apiserver/importer/importer.go
  introduced_by: openshift/openshift-apiserver@f7235170bc
  fixed_by:
    - openshift/openshift-apiserver@85f6eb2719
    - openshift/openshift-apiserver@1872fbf596
    - openshift/openshift-apiserver@957ae5caaa
    - openshift/openshift-apiserver@d249d94d6a
  unchecked: The check is older than 4.13, which is taken as the bound because the mirror sets came with it.
