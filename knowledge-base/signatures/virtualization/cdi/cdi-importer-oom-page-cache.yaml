format: 1
id: cdi-importer-oom-page-cache
title: The CDI importer {{ pod.name }} is killed for memory while it writes an image
summary: A CDI importer is killed for memory while it writes an image
class: bug
severity: warning
confidence: likely
product: virtualization
match:
  - object: Pod
    name: importer-*
    where: self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.lastExit().reason == 'OOMKilled'
  - where: >-
      !(pod.controller().kind in ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob']) && status.name.contains('importer')
show: status.lastExit()
info_if: has(status.state.running) && status.restartCount < 2
cause: >-
  What it writes passes through the page cache, which counts against its memory limit (600M by default). Slow storage
  or cgroup v1 lets the cache fill up. A fixed CDI is also killed once, and then retries with direct I/O.
workaround:
  text: Raise the memory limit of CDI worker pods (podResourceRequirements).
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
fix: Upstream CDI has the fix in v1.57.1, v1.58.4, v1.59.1 and v1.60.0.
refs:
  - https://github.com/kubevirt/containerized-data-importer/pull/3017
  - https://github.com/kubevirt/containerized-data-importer/commit/85b8a8617a473367f53d77efd0da82c9ec84daef
  - https://github.com/kubevirt/containerized-data-importer/issues/3119
