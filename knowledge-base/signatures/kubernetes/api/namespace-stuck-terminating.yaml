format: 1
id: namespace-stuck-terminating
title: Namespace {{ stuck.name }} is stuck in Terminating
summary: A namespace is stuck in Terminating
class: symptom
severity: warning
product: kubernetes
match:
  - object: Namespace
    as: stuck
    where: self.status.phase == 'Terminating'
since: stuck.metadata.deletionTimestamp
during: deletion
show: stuck.status.conditions.filter(c, c.status == 'True')
follows: [mentions, remains]
cause: A namespace is deleted only after all objects in it are deleted. The namespace controller cannot list or delete some of them.
workaround:
  text: >-
    Restore any API that is unavailable, and the controllers of the remaining objects, so that these objects can be deleted. If
    you remove the namespace's own finalizer, its objects stay in etcd.
  commands: oc get namespace {{ stuck.name }} -o jsonpath='{.status.conditions}'
