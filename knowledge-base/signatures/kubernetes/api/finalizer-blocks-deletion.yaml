format: 1
id: finalizer-blocks-deletion
title: The finalizer {{ object.metadata.finalizers.first() }} blocks the deletion of {{ object }}
summary: A finalizer blocks the deletion of an object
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
cause: |-
  {{ size(object.usersOf()) > 0 ? 'Its deletion waits because it is still used by ' + string(object.usersOf().first()) + (size(object.usersOf()) > 1 ? ' and ' + string(size(object.usersOf()) - 1) + ' more.' : '.') : object.isHeldByKubernetes() ? 'Its deletion waits until nothing uses or depends on it. The collected data does not show what that is.' : 'The controller that added the finalizer has not finished its cleanup. The controller may be down, or it may have been uninstalled.' }}
workaround:
  text: >-
    {{ size(object.usersOf()) > 0 ? 'The deletion cannot be canceled, and it finishes when nothing uses the object. If you still
    need the data, copy it before you stop what uses the object.' : object.isHeldByKubernetes() ? 'Find what still uses the
    object or depends on it. The deletion finishes when that is removed.' : 'Get that controller running again, and let it
    finish. Remove the finalizer only if the controller was permanently removed.' }}
  commands:
    - oc describe {{ object.target() }} -n {{ object.scope() }}
    - oc get {{ object.target() }} -n {{ object.scope() }} -o yaml > {{ object.savedAs() }}
    - >-
      oc patch {{ object.target() }} -n {{ object.scope() }} --type=json -p
      '[{"op":"test","path":"/metadata/finalizers/0","value":"{{ object.firstFinalizer()
      }}"},{"op":"remove","path":"/metadata/finalizers/0"}]'
  risk: >-
    Removing the finalizer skips the cleanup. Anything that the object represents (a volume, a load balancer, data) is left
    behind or lost.
  untested: true
