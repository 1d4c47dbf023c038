format: 1
id: catalog-sqlite-db-permission-denied
title: An old SQLite catalog cannot start, because it is not allowed to write a copy of its database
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
  The opm in this image copies its database into the working directory. With a restricted security context, or one that the
  image was not built for, the pod's user cannot write there.
workaround:
  text: Check which SCC admitted the pod, and rebuild the catalog with a current opm.
  commands: oc describe pod {{ log.pod.name }} -n {{ log.namespace }}
  untested: true
fix: >-
  What matters is the version of opm in the catalog's image, not the cluster's version. opm from OpenShift 4.11 has the fix.
  Based on the build dates, opm from 4.9.43 and 4.10.22 also has it.
refs:
  - BZ-2100323
  - BZ-2101802
  - BZ-2102559
  - https://github.com/openshift/openshift-docs/pull/48796
  - https://github.com/operator-framework/operator-registry/issues/553
source:
  wording: openshift/operator-framework-olm@d74cdffe7e:staging/operator-registry/pkg/lib/tmp/copy.go
  fixed_by:
    - openshift/operator-framework-olm@738c15478a
    - openshift/operator-framework-olm@5e53128aa0
    - openshift/operator-framework-olm@938cd95498
