format: 1
id: cdi-importer-oom-page-cache
title: The CDI importer {{ pod.name }} runs out of memory while it writes an image
summary: A CDI importer runs out of memory while it writes an image
class: bug
severity: warning
confidence: possible
product: virtualization
# CDI 1.38 is in 4.9, 1.57 in 4.14 and 1.60 in 4.17.
affected: ">=4.9.1 <4.17"
fixed_in: ["4.17.0 inferred"]
merged:
  - {branch: "4.14"}
  - {branch: "4.15"}
  - {branch: "4.16"}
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
  The data that the importer writes goes through the page cache, which counts against its memory limit (600M by default). Slow
  storage or cgroup v1 lets the cache fill up. With the fix, the importer is still killed once, and then retries with direct
  I/O.
workaround:
  text: >-
    Raise the memory limit of CDI worker pods, in spec.resourceRequirements.storageWorkloads of the HyperConverged
    resource.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
fix: Upstream CDI has the fix in v1.57.1, v1.58.4, v1.59.1 and v1.60.0.
refs:
  - https://github.com/kubevirt/containerized-data-importer/pull/3017
  - https://github.com/kubevirt/containerized-data-importer/commit/85b8a8617a473367f53d77efd0da82c9ec84daef
  - https://github.com/kubevirt/containerized-data-importer/issues/3119
source:
  wording: kubevirt/containerized-data-importer@3d557e2da9:pkg/image/qemu.go
  introduced_by:
    - kubevirt/containerized-data-importer@2309440cb2
    - kubevirt/containerized-data-importer@b8281b0dd5
  fixed_by:
    - kubevirt/containerized-data-importer@74e255259c
    - kubevirt/containerized-data-importer@85b8a8617a
    - kubevirt/containerized-data-importer@13209e0111
    - kubevirt/containerized-data-importer@099057c2ee
  unchecked: >-
    No public source says which releases of 4.14, 4.15 and 4.16 first shipped the fixed CDI. The faulty change is in
    CDI v1.38.1 and not in v1.38.0, so it is inferred that 4.9.0 lacks it.
