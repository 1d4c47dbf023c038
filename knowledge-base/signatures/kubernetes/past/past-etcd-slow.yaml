format: 1
id: past-etcd-slow
title: etcd took seconds to respond
class: environment
severity: warning
product: kubernetes
only_for: window
match:
  - log: '"apply request took too long","took":"<took>"'
    namespace: [openshift-etcd, kube-system]
    container: etcd
    measure: took
    count: 10
    where: self.max >= 5000
group_by: cluster
cause: >-
  {{ log.pod.name }} logged {{ log.count }} slow requests, and the slowest took {{ int(log.max / 1000.0) }} seconds. Usually its
  disk was slow, its node did not have enough CPU, or the members could not reach each other.
workaround:
  text: Check the disks, the CPU and the network of the control plane nodes at that time.
