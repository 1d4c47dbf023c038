format: 1
id: catalog-oc-mirror-stale-opm-cache
title: A catalog cannot start, because the cache in its image does not match its content
class: environment
severity: warning
product: olm
match:
  - log: "cache requires rebuild: cache reports digest as"
    where: >-
      !self.pod.isTrue('Ready') && (self.namespace == 'openshift-marketplace' || self.container.startsWith('registry')
      || 'olm.catalogSource' in self.pod.labels || self.pod.name.contains('catalog'))
subjects:
  - log.pod
  - log.pod.withItsCatalog()
group_by: "{{ log.namespace }}/{{ log.pod.labels['olm.catalogSource'].orValue(log.pod.name.nameWithoutSuffix())\
  \ }}"
cause: >-
  opm checks the prebuilt cache against the catalog at startup, and exits if their digests differ. They differ if the catalog
  was filtered or changed after the cache was built, as some releases of oc-mirror do. They can also differ if the opm that
  serves the catalog is not the one that built the cache.
workaround:
  text: >-
    Find out where the image comes from. If oc-mirror built it, mirror the catalog again with a current oc-mirror. If
    the CatalogSource sets grpcPodConfig.extractContent, the cluster's own opm serves it, so compare the cluster's
    version with the catalog's.
  commands: oc get pod {{ log.pod.name }} -n {{ log.namespace }} -o jsonpath='{.spec.containers[*].image}'
  untested: true
refs:
  - https://github.com/openshift/oc-mirror/pull/899
  - https://github.com/crc-org/crc/issues/4119
source:
  wording: openshift/operator-framework-olm@ebb4675598:staging/operator-registry/pkg/cache/cache.go
