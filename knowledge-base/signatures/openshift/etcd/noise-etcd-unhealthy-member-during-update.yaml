format: 1
id: noise-etcd-unhealthy-member-during-update
title: etcd members were briefly unhealthy during an installation or update
class: noise
severity: info
product: control-plane
match:
  - event: unhealthy members
    reason: UnhealthyEtcdMember
    namespace: openshift-etcd-operator
    generic: true
    where: >-
      cluster.installing || has(cluster.updatingTo) || !has(cluster.history.first().finished) || self.last <
      cluster.history.first().finished + duration('30m')
  - let:
      etcd: ref('ClusterOperator.config.openshift.io', '', 'etcd')
  - where: >-
      !etcd.isTrue('Degraded') && !etcd.isFalse('Available') && !ref('Etcd.operator.openshift.io', '',
      'cluster').isTrue('EtcdMembersDegraded')
group_by: cluster
cause: >-
  Members restart one at a time during the rollout of a release, and the operator reports each member while it is down. The
  collected data does not show the etcd operator as degraded now.
refs:
  - https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
