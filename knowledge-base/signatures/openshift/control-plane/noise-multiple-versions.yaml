format: 1
id: noise-multiple-versions
title: Control plane operators reported multiple versions during an update
class: noise
severity: info
product: control-plane
match:
  - event: multiple versions found, probably in transition
    namespace: [openshift-etcd*, openshift-kube-*]
    where: >-
      cluster.installing || has(cluster.updatingTo) || !has(cluster.history.first().finished) || self.last <
      cluster.history.first().finished + duration('30m')
group_by: cluster
cause: >-
  Control plane pods are replaced one node at a time, so old and new versions run together for a while. OpenShift's own tests
  allow these events during an update.
refs:
  - https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
