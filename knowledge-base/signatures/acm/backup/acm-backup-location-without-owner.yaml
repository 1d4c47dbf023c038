format: 1
id: acm-backup-location-without-owner
title: "The hub is not backed up: the storage location {{ location.name }} has no owner"
summary: "The hub is not backed up: its storage location has no owner"
class: misconfiguration
severity: warning
product: acm
match:
  - object: BackupSchedule.cluster.open-cluster-management.io
    says: Backup storage location is not available
    generic: true
  - object: BackupStorageLocation.velero.io
    as: location
    namespace: "{{ backupSchedule.namespace }}"
    where: self.status.phase == 'Available' && size(self.metadata.ownerReferences) == 0
  - where: >-
      !list('BackupStorageLocation.velero.io', location.namespace).gatheredOnly().exists(l, l.status.phase ==
      'Available' && size(l.metadata.ownerReferences) > 0)
cause: >-
  ACM uses a BackupStorageLocation only if it has an owner. A location that was created manually has no owner. So the
  BackupSchedule fails validation, although the storage works.
workaround:
  text: Define the location in spec.backupLocations of the DataProtectionApplication, so that OADP creates and owns it.
  commands: oc get dataprotectionapplication,backupstoragelocation -n {{ location.namespace }}
  untested: true
source:
  wording: stolostron/cluster-backup-operator@34ae6b4c00:controllers/schedule_controller.go
