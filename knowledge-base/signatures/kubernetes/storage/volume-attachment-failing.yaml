format: 1
id: volume-attachment-failing
title: >-
  Volumes of {{ attachment.spec.attacher }} cannot be {{ has(attachment.status.detachError) ? 'detached' : 'attached' }}
summary: Volumes cannot be attached or detached
class: symptom
severity: warning
product: kubernetes
match:
  - object: VolumeAttachment.storage.k8s.io
    as: attachment
    where: has(self.status.detachError) || self.status.attached == false
group_by: "{{ attachment.spec.attacher }}"
since: attachment.metadata.deletionTimestamp.orValue(attachment.metadata.creationTimestamp)
during: [attachment, disruption]
grace: 5m
show: attachment.status.detachError.orValue(attachment.status.attachError).message
follows: [node, mentions]
cause: The storage driver has not completed this operation for node {{ attachment.spec.nodeName }}.
workaround:
  text: Check in the storage system where the volume is attached. Check that the driver's controller can reach the storage.
  commands: oc describe volumeattachment {{ attachment.name }}
