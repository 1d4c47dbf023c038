format: 1
id: odf-mgr-oom-resource-profiles
title: The Ceph manager runs out of the memory that its resource profile gives it
class: bug
severity: warning
confidence: possible
product: odf
merged:
  - branch: '4.15'
    ref: BZ-2258357
match:
  - object: Pod
    name: rook-ceph-mgr-*
    where: self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.lastExit().reason == 'OOMKilled'
  - where: inRange(operatorVersion('ocs-operator').orValue(operatorVersion('odf-operator')), '>=4.15 <4.16')
  - where: '!list(''StorageCluster.ocs.openshift.io'').gatheredOnly().exists(c, has(c.spec.resources.mgr))'
show: status.lastExit()
info_if: status.ready && status.restartCount < 3 && age(status.lastExit().finishedAt) > duration('3h')
cause: >-
  The first resource profiles left the manager too little memory. The bundle does not show whether this 4.15 build has
  the corrected values.
workaround:
  text: Check its limit, and update ODF or give the manager more memory.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
fix: Perhaps only pre-release builds had the fault.
refs:
  - BZ-2258357
  - https://github.com/red-hat-storage/ocs-operator/pull/2476
  - https://github.com/red-hat-storage/ocs-operator/commit/04015f3b3bf9dbbb4b9b538232a75d4967f7eded
