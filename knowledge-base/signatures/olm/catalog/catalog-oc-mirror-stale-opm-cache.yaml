format: 1
id: catalog-oc-mirror-stale-opm-cache
title: A catalog cannot start, because the cache in its image does not match its content
class: bug
severity: warning
confidence: likely
product: olm
match:
  - log: cache requires rebuild
    where: >-
      !self.pod.isTrue('Ready') && (self.namespace == 'openshift-marketplace' || self.container.startsWith('registry')
      || 'olm.catalogSource' in self.pod.labels || self.pod.name.contains('catalog'))
subjects:
  - log.pod
  - log.pod.withItsCatalog()
group_by: "{{ log.namespace }}/{{ log.pod.labels['olm.catalogSource'].orValue(log.pod.name.nameWithoutSuffix())\
  \ }}"
cause: >-
  opm checks its prebuilt cache against the catalog at start, and exits if they differ. oc-mirror has twice left
  the full catalog's cache in a filtered image: in 2023 (OCPBUGS-12236), and in v2 with the catalogs of hosted
  control planes (OCPBUGS-109376).
workaround:
  text: Find out whether oc-mirror built the image. If so, mirror the catalog again with a current oc-mirror.
  commands: oc get pod {{ log.pod.name }} -n {{ log.namespace }} -o jsonpath='{.spec.containers[*].image}'
  untested: true
refs:
  - OCPBUGS-12236
  - https://github.com/openshift/oc-mirror/pull/613
  - OCPBUGS-109376
  - https://github.com/openshift/hypershift/pull/9711
