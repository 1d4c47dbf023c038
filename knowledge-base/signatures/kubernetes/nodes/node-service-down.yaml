format: 1
id: node-service-down
title: "{{ unit.spec.unit }} is not running on {{ unit.spec.nodeName.orValue('a node') }}"
summary: A service that a node needs is not running
class: environment
severity: critical
product: kubernetes
table:
  - {units: [kubelet], without: the node reports no status and starts no pods}
  - {units: [crio, containerd], without: the kubelet cannot start or stop any container}
  - {units: [kube-proxy], without: changes to Services and their endpoints do not reach this node}
  - {units: [kube-scheduler], without: new pods are not scheduled unless it is running on another node}
  - {units: [kube-controller-manager], without: workloads get no new pods unless it is running on another node}
  - {units: [kube-apiserver, etcd], without: this node does not serve the API}
  - {units: [ovs-vswitchd, ovsdb-server], without: the pods on this node have no network}
match:
  - each: units()
    as: unit
    # One that has not run since the boot may not be used there.
    where: self.status.state == 'failed' || self.status.detail == 'auto-restart' || (self.status.state == 'inactive' && self.status.hasRun)
  - each: table
    as: role
    where: unit.spec.unit in role.units
subjects: ["ref('Node', '', unit.spec.nodeName)", unit]
group_by: "{{ unit.spec.unit }}"
show: [unit.status.state, unit.status.message]
cause: >-
  systemd reports that the service {{ unit.status.state == 'inactive' ? 'has stopped' : 'has failed' }}. Without it,
  {{ role.without }}. {{ has(unit.status.message) ? 'Its message was: ' + unit.status.message : '' }}
workaround:
  text: Read the service's journal on the node to find out why it stopped. Fix that problem, then start the service.
  commands: journalctl -u {{ unit.spec.unit }} -n 200 --no-pager
