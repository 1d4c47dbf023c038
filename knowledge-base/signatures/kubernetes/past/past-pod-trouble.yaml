format: 1
id: past-pod-trouble
title: Pods of {{ event.object.workloadName() }} {{ trouble.plainly.orValue(trouble.what) }}
summary: Pods could not start or run
class: symptom
severity: warning
product: kubernetes
only_for: window
# With `passing`, every rollout has some of it, and it counts only if it lasts.
# Finding ids rest on `what`, so a clearer wording goes under `plainly`.
table:
  - {what: could not pull their image, reason: Failed, starts: Failed to pull image}
  - {what: could not create their container, reason: Failed, starts: "Error: "}
  - {what: kept crashing, reason: BackOff, starts: Back-off restarting}
  - {what: were evicted, reason: Evicted}
  - {what: were marked as not ready with their node, plainly: were not ready because their node was not ready, reason: NodeNotReady}
  - {what: could not be scheduled, reason: FailedScheduling, passing: true}
  - {what: could not mount a volume, reason: FailedMount, passing: true}
  - {what: could not attach a volume, reason: FailedAttachVolume, passing: true}
  - {what: got no sandbox, plainly: could not get a pod sandbox, reason: FailedCreatePodSandBox, passing: true}
  - {what: failed their probes, reason: Unhealthy, passing: true}
match:
  - event: "*"
    kind: Pod
  - let:
      # The kubelet repeats a failed pull in shorter words.
      told: >-
        event.object.events().filter(e, e.reason == event.reason && !e.message.matches('^Error: (ImagePullBackOff|ErrImagePull)')).last()
  - let:
      trouble: table.find(row, row.reason == told.reason && told.message.startsWith(row.starts.orValue('')))
  - where: has(trouble)
group_by: "{{ workload(event.object) }} {{ trouble.what }}"
show: told
# A guard pod fails its probe by design while the pod that it guards is replaced.
info_if: >-
  isFromInstall(event.last) || event.reason == 'NodeNotReady' && self.nodesThatRan().exists(n, n.wasUpdatedAround(event.last))
  || trouble.passing && (event.last - event.first < duration('5m') || self.isPlatform() && self.name.contains('-guard-'))
follows: [past-node]
cause: "From {{ event.first }} to {{ event.last }}, their events reported: {{ told.message }}"
workaround:
  text: Find out what changed just before this, and whether it can happen again.
  commands: oc get events -n {{ event.namespace }} --field-selector involvedObject.name={{ event.name }}
