format: 1
id: seccomp-errno-524
title: Containers cannot start because the kernel fails to load seccomp filters (errno 524)
class: bug
severity: warning
# The arm64 bug reads the same.
confidence_if_pasted: possible
product: openshift
affected: "4.13"
fixed_in: "4.13.10"
match:
  - any:
      - object: Pod
        says: 'error loading seccomp filter: errno 524'
      - event: 'error loading seccomp filter: errno 524'
      - log: 'error loading seccomp filter: errno 524'
        unit: [crio*, kubelet*]
  - let:
      host: pod.spec.nodeName.orValue(event.object.spec.nodeName).orValue(event.host).orValue(log.node.name)
group_by: cluster
info_if: event.object.isTrue('Ready')
cause: >-
  A kernel bug in early 4.13 releases makes a node fail to load seccomp filters, so new containers cannot be created there.
  Reports from other distributions say that the cause is running out of BPF JIT memory.
workaround:
  text: >-
    Update to a release with the fix. On other distributions, rebooting the node or raising net.core.bpf_jit_limit
    helped for a while.
  commands:
    - oc debug node/{{ host }} -- chroot /host sysctl net.core.bpf_jit_limit
  untested: true
refs:
  - COS-2437
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.13.9-SeccompFilterErrno524.yaml
source:
  wording:
    - opencontainers/runc@5fd4c4d144:libcontainer/seccomp/patchbpf/enosys_linux.go
    - openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.13.9-SeccompFilterErrno524.yaml
  unchecked: >-
    The kernel's change was not read; the releases are those of the published update risk. What is said of BPF JIT
    comes from reports of the same error outside OpenShift.
