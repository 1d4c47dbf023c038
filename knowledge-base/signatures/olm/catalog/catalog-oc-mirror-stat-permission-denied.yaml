format: 1
id: catalog-oc-mirror-stat-permission-denied
title: A catalog is not allowed to read its own files
class: environment
severity: warning
confidence: likely
product: olm
match:
  - any:
      - log: "stat .: permission denied"
        generic: true
        where: >-
          !self.pod.isTrue('Ready') && (self.namespace == 'openshift-marketplace' || self.container.startsWith('registry')
          || 'olm.catalogSource' in self.pod.labels || self.pod.name.contains('catalog'))
      - log: "load declarative config directory: open /configs/<...>: permission denied"
        where: >-
          !self.pod.isTrue('Ready') && (self.namespace == 'openshift-marketplace' || self.container.startsWith('registry')
          || 'olm.catalogSource' in self.pod.labels || self.pod.name.contains('catalog'))
subjects:
  - log.pod
  - log.pod.withItsCatalog()
group_by: "{{ log.namespace }}/{{ log.pod.labels['olm.catalogSource'].orValue(log.pod.name.nameWithoutSuffix())\
  \ }}"
cause: >-
  The pod's user does not have permission to read the catalog's files in the image. This has been reported for images that
  oc-mirror built, but any image with such file permissions fails in the same way.
workaround:
  text: Check the permissions of /configs in the image, and build the catalog again so that any user can read it.
  commands: oc get pod {{ log.pod.name }} -n {{ log.namespace }} -o jsonpath='{.spec.containers[*].image}'
  untested: true
refs:
  - https://github.com/openshift/oc-mirror/issues/1099
  - https://github.com/openshift/oc-mirror/issues/502
source:
  unchecked: >-
    Both wordings come from the linked reports, because Go's file functions write them and opm only passes them on.
