format: 1
id: odf-ocs-operator-oom-cluster-wide-cache
title: ocs-operator runs out of memory, perhaps from caching every namespace
class: bug
severity: warning
confidence: likely
product: odf
merged:
  - branch: '4.12'
match:
  - object: Pod
    name: ocs-operator*
    where: self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.lastExit().reason == 'OOMKilled'
  - where: inRange(operatorVersion('ocs-operator').orValue(operatorVersion('odf-operator')), '<4.13')
show: status.lastExit()
info_if: status.ready && status.restartCount < 3 && age(status.lastExit().finishedAt) > duration('3h')
cause: >-
  Older releases load objects of all namespaces into the cache at start, which outgrows the memory limit on a large cluster.
workaround:
  text: Update ODF. Until then, a higher memory limit may let it start.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
refs:
  - https://github.com/red-hat-storage/ocs-operator/pull/1817
  - https://github.com/red-hat-storage/ocs-operator/commit/d98bf7b8f021e8ef1fc68f3cb29cec99c232169b
