format: 1
id: kubevirt-virt-handler-cpu-map-missing
title: virt-handler crashes for want of the CPU data of the node labeller
class: bug
severity: critical
product: virtualization
match:
  - log: 'open /var/lib/kubevirt-node-labeller/cpu_map: no such file or directory'
    pod: virt-handler*
    where: self.text.contains('panic')
cause: >-
  The node labeller, which runs inside virt-handler, panics when its CPU map is absent. It was reported after upgrades
  to upstream KubeVirt v0.40.0-rc.0.
workaround:
  text: No workaround is published. Check whether the init container of the pod wrote the data.
  commands: oc describe pod {{ log.pod.name }} -n {{ log.namespace }}
  untested: true
refs:
  - https://github.com/kubevirt/kubevirt/issues/5364
  - https://github.com/kubevirt/kubevirt/issues/5438
