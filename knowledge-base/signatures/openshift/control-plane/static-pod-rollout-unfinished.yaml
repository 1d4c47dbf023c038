format: 1
id: static-pod-rollout-unfinished
title: >-
  {{ self.staticPodName() }} on {{ item.nodeName }} is at revision {{ item.currentRevision }}, not {{
  item.targetRevision }}
summary: A static pod has not reached its target revision
class: symptom
severity: warning
product: control-plane
match:
  - object:
      - Etcd.operator.openshift.io
      - KubeAPIServer.operator.openshift.io
      - KubeControllerManager.operator.openshift.io
      - KubeScheduler.operator.openshift.io
  - each: self.status.nodeStatuses
    where: self.targetRevision > self.currentRevision
  - let:
      isFailing: item.lastFailedRevision == item.targetRevision
show: "[item.targetRevision, isFailing ? item.lastFailedRevisionErrors : null]"
# One failed installer is usual, as the API goes away under it.
info_if: "!(isFailing && item.lastFailedCount >= 3)"
follows: [parts, mentions]
cause: >-
  A new revision is rolled out to one node at a time. {{ isFailing ? 'The installer for this revision has failed ' +
  string(item.lastFailedCount.orValue(1)) + ' times.' : 'No installer for this revision has failed.' }}
workaround:
  text: If the revision does not change within minutes, read the log of the newest installer pod on that node.
  commands: oc get pods -n openshift-{{ self.staticPodName() }} --field-selector spec.nodeName={{ item.nodeName }}
  untested: true
