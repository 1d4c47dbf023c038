format: 1
id: drain-blocked-by-pod
title: >-
  Pod {{ podNamespace }}/{{ podName }} does not terminate, which blocks the drain of {{ node.name.orValue('a node') }}
summary: A pod does not terminate, which blocks the drain of a node
class: environment
severity: warning
product: openshift
match:
  - log:
      - 'error when waiting for pod "<podName>" in namespace "<podNamespace>" to terminate: global timeout reached'
    namespace: [openshift-machine-config-operator, openshift-machine-api]
  - let:
      evicted: ref('Pod', podNamespace, podName)
  - let:
      node: evicted.drainingNodes().first()
  - where: (has(node) || size(list('Node').gatheredOnly()) == 0) && (!present(evicted) || evicted.isDeleting())
subjects: "present(evicted) || node.isLost() ? evicted : [evicted, node]"
fresh: 30m
critical_if: has(cluster.updatingTo)
# The controller says so once a drain is late.
since: "log.text.contains('has been failing for more than') ? log.first - duration('10m') : log.first"
during: eviction
grace: 15m
follows: [node, volumes, mentions]
cause: >-
  The pod was evicted but has not terminated. The cause is a finalizer{{ size(evicted.metadata.finalizers) > 0 ? ' (it has ' +
  evicted.metadata.finalizers.join(', ') + ')' : '' }}, a volume that cannot be unmounted, a webhook or a long grace period. The
  node's update is blocked until the pod is gone.
workaround:
  text: >-
    Check the controller of each finalizer. Check the kubelet's journal for a volume that cannot be unmounted. Force the
    deletion of the pod only as a last resort.
  commands:
    - oc describe pod {{ podName }} -n {{ podNamespace }}
    - oc get pod {{ podName }} -n {{ podNamespace }} -o yaml > pod-{{ podName }}.yaml
    - oc delete pod {{ podName }} -n {{ podNamespace }} --force=true --grace-period=0
  risk: A forced deletion can lose the pod's data.
refs: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
