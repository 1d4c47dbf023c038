format: 1
id: performance-profile-reserves-missing-cpu
title: PerformanceProfile {{ profile.name }} reserves a CPU that node {{ node.name }} does not have
summary: A PerformanceProfile reserves a CPU that a node does not have
class: misconfiguration
severity: warning
confidence: likely
product: openshift
match:
  - each: list('PerformanceProfile.performance.openshift.io').gatheredOnly()
    as: profile
  - each: profile.nodesUnder()
    as: node
    where: node.isLost() && node.lacksReservedCpus(profile)
show: [profile.spec.cpu.reserved, node.status.capacity.cpu]
cause: >-
  The profile reserves CPU {{ profile.highestReservedCpu() }}, but the node has {{ node.status.capacity.cpu }} CPUs, numbered from 0. The
  kubelet does not start if a reserved CPU is not online.
workaround:
  text: >-
    Look for "is not a subset of online-cpus" in the kubelet's journal on the node. Then correct spec.cpu, or move this node to a pool
    with its own profile. A change to the profile reboots its nodes. A node whose kubelet is down does not receive the change.
  commands: oc get performanceprofile {{ profile.name }} -o yaml
  untested: true
