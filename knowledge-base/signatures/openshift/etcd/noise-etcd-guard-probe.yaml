format: 1
id: noise-etcd-guard-probe
title: etcd guard pods failed readiness probes while members restarted
class: noise
severity: info
product: control-plane
match:
  - event: "Readiness probe error<...>connection refused"
    namespace: openshift-etcd
    name: etcd-*guard-*
    reason: ProbeError
    generic: true
    where: "!present(self.object) || self.object.isTrue('Ready')"
group_by: cluster
cause: >-
  A guard pod probes the etcd member on its node, so the probe fails whenever that member restarts for a new revision.
  OpenShift's own tests allow 12 such events for each revision. This is a problem only if a guard pod stays not ready.
refs:
  - BZ-2075204
  - https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
