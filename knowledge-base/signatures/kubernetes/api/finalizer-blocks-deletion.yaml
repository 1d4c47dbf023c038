format: 1
id: finalizer-blocks-deletion
title: The finalizer {{ object.metadata.finalizers.first() }} holds up the deletion of {{ object }}
summary: A finalizer holds up the deletion of an object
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
show: [object.metadata.finalizers, object.metadata.deletionTimestamp, object.usersOf().first(), object.lastWarning()]
follows: [admission, controller, remains, mentions]
cause: >-
  {{ size(object.usersOf()) > 0
  ? 'Kubernetes keeps it until nothing uses it, and it is still used by ' + string(object.usersOf().first())
    + (size(object.usersOf()) > 1 ? ' and ' + string(size(object.usersOf()) - 1) + ' more.' : '.')
  : object.isHeldByKubernetes()
  ? 'Kubernetes keeps it until nothing uses or depends on it. The bundle does not show what still does.'
  : 'The controller that added the finalizer has not finished its clean-up. It may be down, or may have been uninstalled first.' }}
workaround:
  text: >-
    {{ size(object.usersOf()) > 0 ? 'The deletion finishes once nothing uses it, and cannot be called off. If its data
    is still wanted, copy that before you stop what uses it.' : object.isHeldByKubernetes() ? 'Find what still uses or
    depends on it. The deletion finishes once that is gone.' : 'Bring that controller back, and let it finish. Only if
    it is gone for good, remove the finalizer.' }}
  commands:
    - oc describe {{ object.target() }} -n {{ object.scope() }}
    - oc get {{ object.target() }} -n {{ object.scope() }} -o yaml > {{ object.savedAs() }}
    - >-
      oc patch {{ object.target() }} -n {{ object.scope() }} --type=json -p
      '[{"op":"test","path":"/metadata/finalizers/0","value":"{{ object.firstFinalizer()
      }}"},{"op":"remove","path":"/metadata/finalizers/0"}]'
  risk: >-
    Without the finalizer the clean-up is skipped, so whatever the object stands for (a volume, a load balancer, data)
    is left behind or lost.
  untested: true
