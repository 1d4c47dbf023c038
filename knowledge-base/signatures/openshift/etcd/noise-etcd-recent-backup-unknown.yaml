format: 1
id: noise-etcd-recent-backup-unknown
title: The etcd operator's RecentBackup condition is Unknown
class: noise
severity: info
product: control-plane
match:
  - object: ClusterOperator.config.openshift.io
    name: etcd
    condition: RecentBackup=Unknown
    says: The etcd backup controller is starting
group_by: cluster
cause: >-
  This is the initial value of the condition, and the installer prints it only as information. It does not mean that a backup
  failed. RecentBackup=False during an update would be a real blocker.
refs:
  - https://github.com/okd-project/okd/issues/1654
