format: 1
id: noise-kube-guard-probe
title: Control plane guard pods failed readiness probes during rollouts
class: noise
severity: info
product: control-plane
match:
  - event: Readiness probe error
    namespace: openshift-kube-*
    name: "*-guard-*"
    reason: ProbeError
    generic: true
    where: "!present(self.object) || self.object.isTrue('Ready')"
group_by: cluster
cause: >-
  A guard pod probes the static pod on its node. Static pods restart for each new revision, which happens several times during
  an installation. This is a problem only if a guard pod stays not ready.
refs:
  - https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
