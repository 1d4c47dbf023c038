format: 1
id: volume-failed-or-released
title: Persistent volumes are {{ volume.status.phase }}
summary: Persistent volumes have failed or been released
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
  Their claims are gone. {{ volume.status.phase == 'Failed' ? 'Reclaiming them has failed.' : 'They keep their data, and no new claim can bind them.' }}
workaround:
  text: Check whether the data is still wanted.
  commands: oc describe pv {{ volume.name }}
