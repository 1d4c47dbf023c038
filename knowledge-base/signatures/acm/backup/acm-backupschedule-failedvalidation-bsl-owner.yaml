format: 1
id: acm-backupschedule-failedvalidation-bsl-owner
title: "The hub is not backed up: ACM ignores the available storage location {{ location.name }}"
summary: "The hub is not backed up: ACM ignores an available storage location"
class: bug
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
  # The fault is OADP's, so it is OADP's version that decides.
  - where: inRange(operatorVersion('oadp-operator'), '<1.1.4')
  - where: >-
      list('DataProtectionApplication.oadp.openshift.io', location.namespace).gatheredOnly().all(d,
      d.spec.backupLocations.exists(l, has(l.bucket)))
cause: >-
  ACM uses a BackupStorageLocation only if it has an owner. This OADP release sets no owner on a location that it creates from
  spec.backupLocations.bucket. So the BackupSchedule fails validation, although the storage works.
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
  risk: >-
    OADP does not reconcile anything while it is scaled down. After this change, the location is deleted when its owner is
    deleted.
fix: Fixed in OADP 1.1.4 and 1.2.0.
refs:
  - OADP-1511
  - OADP-1670
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/known_issues_continuity.adoc
source:
  wording: stolostron/cluster-backup-operator@34ae6b4c00:controllers/schedule_controller.go
  fixed_by: [openshift/oadp-operator@8cc8ca6570, openshift/oadp-operator@1a30da2d35]
