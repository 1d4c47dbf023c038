format: 1
id: acm-backupschedule-failedvalidation-bsl-owner
title: "The hub is not backed up: ACM overlooks the available storage location {{ location.name }}"
summary: "The hub is not backed up: ACM overlooks an available storage location"
class: bug
severity: warning
product: acm
match:
  - object: BackupSchedule.cluster.open-cluster-management.io
    says: Backup storage location is not available
    generic: true
    where: self.status.phase == 'FailedValidation'
  - object: BackupStorageLocation.velero.io
    as: location
    namespace: "{{ backupSchedule.namespace }}"
    where: self.status.phase == 'Available' && size(self.metadata.ownerReferences) == 0
  - where: >-
      !list('BackupStorageLocation.velero.io', location.namespace).gatheredOnly().exists(l, l.status.phase ==
      'Available' && size(l.metadata.ownerReferences) > 0)
cause: >-
  ACM counts a BackupStorageLocation only if a DataProtectionApplication owns it. With OADP 1.1.2 or later that
  reference can be missing, as it is here, so the schedule fails validation although the storage works.
workaround:
  text: >-
    Set the OADP operator's replicas to 0 in its CSV, add the DataProtectionApplication to the ownerReferences
    of the location, and set the replicas back to 1.
  commands:
    - oc get csv,dataprotectionapplication -n {{ location.namespace }}
    - >-
      oc get backupstoragelocation {{ location.name }} -n {{ location.namespace }} -o yaml > backupstoragelocation-{{
      location.name }}.yaml
    - oc edit backupstoragelocation {{ location.name }} -n {{ location.namespace }}
  risk: OADP reconciles nothing meanwhile, and the location is afterwards deleted with its owner.
refs:
  - OADP-1511
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/known_issues_continuity.adoc
