format: 1
id: acm-storageversionmigration-reason-invalid
title: cluster-manager's errors about StorageVersionMigration are harmless
class: noise
severity: info
product: mce
affected: '2.4'
match:
  - log: >-
      reason: Invalid value: "StorageVersionMigration Failed.
    pod: cluster-manager-*
  - log: "request to convert CR from an invalid group/version: cluster.open-cluster-management.io/v1beta1"
    as: unreadable
    optional: true
    generic: true
  - where: "!has(unreadable)"
group_by: cluster
cause: >-
  After the update from 2.4.0 to 2.4.1 the controller writes a condition whose reason has spaces, which the API server rejects.
  According to the documentation this has no effect, and nothing needs to be done.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.9_stage/clusters/release_notes/known_issues.adoc
