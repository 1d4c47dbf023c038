format: 1
id: claim-not-bound
title: PersistentVolumeClaim {{ claim.name }} is {{ claim.status.phase }}
summary: A PersistentVolumeClaim is not bound
class: symptom
severity: warning
product: kubernetes
match:
  - object: PersistentVolumeClaim
    as: claim
    where: self.status.phase in ['Pending', 'Lost'] && !self.isDeleting()
  # With this binding mode, a claim waits for its pod to be placed and not the other way round.
  - where: >-
      claim.status.phase == 'Lost' || 'volume.kubernetes.io/selected-node' in claim.annotations
      || (ref('StorageClass.storage.k8s.io', '', claim.spec.storageClassName).volumeBindingMode != 'WaitForFirstConsumer'
      && !(claim.events().last().reason in ['WaitForFirstConsumer', 'WaitForPodScheduled']))
group_by: "{{ claim.status.phase }} {{ has(claim.lastWarning()) || !has(claim.spec.storageClassName) ? claim : claim.spec.storageClassName }}"
since: claim.metadata.creationTimestamp
during: provisioning
show: [claim.lastWarning().orValue(claim.events().last()), claim.status.phase]
follows: [volumes, mentions]
cause: >-
  {{ claim.status.phase == 'Lost' ? 'Its PersistentVolume no longer exists.' : 'No PersistentVolume matches it, and none has
  been provisioned.' }} Pods that mount this PVC cannot start.
workaround:
  text: Check that the PVC's StorageClass exists, and that the provisioner of that class is running and can reach the storage.
  commands: oc describe pvc {{ claim.name }} -n {{ claim.namespace }}
