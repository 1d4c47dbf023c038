format: 1
id: volume-failed-or-released
title: PersistentVolumes are {{ volume.status.phase }}
summary: PersistentVolumes are Failed or Released
class: symptom
severity: warning
product: kubernetes
match:
  - object: PersistentVolume
    as: volume
    where: self.status.phase in ['Failed', 'Released']
group_by: "{{ volume.status.phase }}"
since: volume.status.lastPhaseTransitionTime
info_if: volume.status.phase == 'Released'
show: [volume.status.message, volume.lastWarning()]
cause: >-
  Their PersistentVolumeClaims were deleted. {{ volume.status.phase == 'Failed' ? 'The volumes could not be reclaimed.' : 'The
  volumes keep their data, and no new PVC can bind to them.' }}
workaround:
  text: Check whether the data is still needed.
  commands: oc describe pv {{ volume.name }}
