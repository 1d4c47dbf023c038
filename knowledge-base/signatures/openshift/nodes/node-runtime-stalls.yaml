format: 1
id: node-runtime-stalls
title: The container runtime of {{ log.node.name }} does not respond to the kubelet in time
summary: A node's container runtime does not respond to the kubelet in time
class: symptom
severity: info
product: openshift
latent: true
match:
  - log: "PLEG is not healthy: pleg was last seen active"
    unit: kubelet
    count: 3
    within: 3h
cause: >-
  The kubelet could not list its containers for minutes, and reports the node as not ready during that time. The node is
  overloaded, or the runtime hangs on a container or a mount.
workaround:
  text: Read the runtime's journal for the same time, and check the node's load and disk.
  commands: >-
    oc adm node-logs {{ log.node.name }}
    --{{ log.node.labels['kubernetes.io/os'] == 'windows' ? 'path=containerd/containerd.log' : 'unit=crio' }}
  untested: true
