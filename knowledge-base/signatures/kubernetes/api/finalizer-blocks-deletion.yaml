format: 1
id: finalizer-blocks-deletion
title: The finalizer {{ object.metadata.finalizers.first() }} holds up the deletion of {{ object }}
class: symptom
severity: warning
product: kubernetes
match:
  - any:
      - object: "*"
        where: &held self.hasWord('deletionTimestamp') && self.isDeleting() && size(self.metadata.finalizers) > 0
      - object: [PersistentVolumeClaim, PersistentVolume, Service, CustomResourceDefinition.apiextensions.k8s.io]
        where: *held
group_by: "{{ object.kind }} {{ object.metadata.finalizers.first() }}"
since: object.metadata.deletionTimestamp
during: deletion
show: [object.metadata.finalizers, object.metadata.deletionTimestamp, object.lastWarning()]
follows: [admission, controller, remains, mentions]
cause: The controller that added the finalizer has not finished its clean-up. It may be down, or may have been uninstalled first.
workaround:
  text: Bring that controller back, and let it finish. Only if it is gone for good, remove the finalizer.
  commands: oc patch {{ object.target() }} -n {{ object.scope() }} --type=merge -p '{"metadata":{"finalizers":null}}'
  risk: The clean-up is skipped, so whatever the object stands for (a volume, a load balancer, data) is left behind or lost.
  untested: true
