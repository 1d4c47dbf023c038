format: 1
id: odf-ocs-operator-oom-cluster-wide-cache
title: ocs-operator runs out of memory, possibly because it caches every namespace
class: bug
severity: warning
confidence: possible
product: odf
fixed_in: 4.12.0 inferred
match:
  - object: Pod
    name: ocs-operator*
    where: self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.lastExit().reason == 'OOMKilled'
  # The symptom is too common to name this bug where the version is unknown.
  - where: inRange(operatorVersion('ocs-operator').orValue(operatorVersion('odf-operator')), '<4.12')
show: status.lastExit()
info_if: status.ready && status.restartCount < 3 && age(status.lastExit().finishedAt) > duration('3h')
cause: >-
  Releases before 4.12 load objects of all namespaces into the cache at startup, which uses a lot of memory on a large cluster.
  ODF sets no memory limit on this pod, so part of the cause is a limit that was set elsewhere, or a node that is out of memory.
workaround:
  text: Update ODF. Until then, a higher memory limit may let it start.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
refs:
  - https://github.com/red-hat-storage/ocs-operator/pull/1817
  - https://github.com/red-hat-storage/ocs-operator/commit/d98bf7b8f021e8ef1fc68f3cb29cec99c232169b
source:
  wording: red-hat-storage/ocs-operator@d98bf7b8f0:main.go
  fixed_by: red-hat-storage/ocs-operator@d98bf7b8f0
