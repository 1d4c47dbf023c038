format: 1
id: machine-instance-gone
title: The instance of Machine {{ self.name }} no longer exists
summary: The instance of a Machine no longer exists
class: environment
severity: warning
product: openshift
match:
  - where: cluster.platform != 'None'
  - object: Machine.machine.openshift.io
    where: >-
      self.status.errorMessage.matches("(?i)can't find created instance") || (self.status.phase == 'Failed' &&
      self.conditionOf('InstanceExists').message.contains('Instance not found on provider'))
group_by: cluster
show: self.status.errorMessage
cause: >-
  The instance was deleted outside the Machine API, so
  {{ has(self.status.nodeRef) ? 'node ' + self.status.nodeRef.name : 'its node' }} will not come back.
workaround:
  text: >-
    For a worker, delete the Machine, and its MachineSet creates a new one. For a control plane Machine, follow the procedure
    for replacing an etcd member instead.
  commands:
    - oc get {{ self.target() }} -n {{ self.namespace }} -o yaml > {{ self.savedAs() }}
    - oc delete {{ self.target() }} -n {{ self.namespace }}
  risk: This also deletes the Node. Do not delete a control plane Machine without an etcd backup.
  untested: true
refs: https://github.com/openshift/machine-api-operator/blob/951196122fe4f1115782da6c14660116905029c4/pkg/controller/machine/controller.go
