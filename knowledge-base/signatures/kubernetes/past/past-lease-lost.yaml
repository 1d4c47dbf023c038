format: 1
id: past-lease-lost
title: Controllers lost their leader election leases
class: symptom
severity: warning
product: kubernetes
only_for: window
match:
  - log: failed to renew lease
    container: "*"
group_by: cluster
follows: [past-api]
cause: A controller exits when it cannot renew its lease in time. Either the API server did not respond, or the pod could not reach it.
workaround:
  text: >-
    If many controllers lost their leases at the same time, check the API server and etcd. If they run on the same node, check
    that node.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }} --previous
