format: 1
id: oadp-restic-restore-podsecurity
title: A restore fails Pod Security admission because pods are restored before their SCC
class: bug
severity: warning
confidence: possible
product: oadp
fixed_in: [1.1.6, 1.2.2, 1.3.0]
match:
  - log: 'error restoring <_>: pods "<_>" is forbidden: violates PodSecurity "restricted'
    pod: velero*
    generic: true
  - where: '!inRange(cluster.version, ''<4.14'')'
fresh: 2d
group_by: cluster
cause: >-
  Velero restores pods before SecurityContextConstraints, so the SCC that would admit them does not exist yet. It was reported
  on OpenShift 4.14. A pod that really violates the policy gives the same error.
workaround:
  text: >-
    In the DataProtectionApplication, put securitycontextconstraints first in the Velero argument restore-resource-priorities.
    The troubleshooting guide has the whole list.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }}
refs:
  - OADP-2688
  - OADP-2094
  - OADP-2420
  - https://github.com/openshift/openshift-docs/blob/099a81de218b02de75bfebb80b03ef6d23973e90/modules/oadp-release-notes-1-3-0.adoc
  - https://github.com/openshift/oadp-operator/blob/oadp-1.3/docs/TROUBLESHOOTING.md
source:
  wording: openshift/velero@e87df89aab:pkg/restore/restore.go
  fixed_by: [openshift/oadp-operator@a8ed31f8fb, openshift/oadp-operator@d21c59812c, openshift/oadp-operator@491da93f22]
