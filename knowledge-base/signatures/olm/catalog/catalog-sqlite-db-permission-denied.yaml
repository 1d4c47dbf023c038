format: 1
id: catalog-sqlite-db-permission-denied
title: An old SQLite catalog cannot start, because it may not write a copy of its database
class: bug
severity: warning
product: olm
match:
  - log: >-
      regex:open (?:\./)?db-\d+: permission denied
    where: >-
      !self.pod.isTrue('Ready') && (self.namespace == 'openshift-marketplace' || self.container.startsWith('registry')
      || 'olm.catalogSource' in self.pod.labels || self.pod.name.contains('catalog'))
subjects:
  - log.pod
  - log.pod.withItsCatalog()
group_by: "{{ log.namespace }}/{{ log.pod.labels['olm.catalogSource'].orValue(log.pod.name.nameWithoutSuffix())\
  \ }}"
cause: >-
  The opm in this image copies its database into the working directory. Under a restricted security context, or
  another one than it was built for, the pod's user may not write there.
workaround:
  text: See which security context constraint admitted the pod, and rebuild the catalog with a current opm.
  commands: oc describe pod {{ log.pod.name }} -n {{ log.namespace }}
  untested: true
refs:
  - BZ-2100323
  - https://github.com/openshift/openshift-docs/pull/48796
  - https://github.com/operator-framework/operator-registry/issues/553
