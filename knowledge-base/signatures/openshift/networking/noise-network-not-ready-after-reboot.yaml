format: 1
id: noise-network-not-ready-after-reboot
title: Pods waited for the network while their nodes started
class: noise
severity: info
product: openshift
match:
  - event: No CNI configuration file
    reason: NetworkNotReady
    generic: true
  - where: >-
      !list('Node').gatheredOnly().exists(n, n.isLost() && n.conditionOf('Ready').message.matches('NetworkPluginNotReady|No
      CNI')) && !event.object.nodeOf().isLost() && !ref('Node', '', event.host).isLost()
group_by: cluster
cause: >-
  After each boot, the kubelet starts before the network plugin, and reports this for every pod. This is a problem only if a
  node stays NotReady with this message.
refs:
  - BZ-1986370
  - >-
    https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
