format: 1
id: noise-etcd-status-changed-healthy
title: etcd status events repeat an old error when they report recovery
class: noise
severity: info
product: control-plane
match:
  - event: Status for clusteroperator/etcd changed
    reason: OperatorStatusChanged
    generic: true
    where: self.message.split('" to "').last().contains('No unhealthy members found')
group_by: cluster
cause: >-
  Such an event shows the previous message and then the new one. The first part can look serious, but the second part says that
  no member was unhealthy at that time.
refs:
  - https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
