format: 1
id: noise-marketplace-startup-probe
title: Catalog pods failed startup probes while they loaded
class: noise
severity: info
product: openshift
match:
  - event: Startup probe failed
    namespace: openshift-marketplace
    generic: true
    where: 'present(self.object) ? self.object.isTrue(''Ready'') : self.count < 10'
group_by: cluster
cause: >-
  A catalog needs some time before it responds, and its pods are replaced often. This is a problem only if a pod never becomes
  ready.
refs:
  - >-
    https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
