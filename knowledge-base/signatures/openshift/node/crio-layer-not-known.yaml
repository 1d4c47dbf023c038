format: 1
id: crio-layer-not-known
title: Pods cannot start on a node whose images refer to missing layers
class: environment
severity: warning
product: openshift
match:
  - any:
      - event: layer not known
        reason: FailedCreatePodSandBox
        generic: true
      - log: 'creating pod sandbox with name "<_>": layer not known'
        unit: [crio*, kubelet*]
      # The bare words count only if they recur, and not while something is being removed.
      - log: layer not known
        unit: crio*
        count: 3
        generic: true
        where: "!self.text.matches('(?i)remov|delet|unmount|disk usage')"
  - let:
      host: event.object.spec.nodeName.orValue(event.host).orValue(log.node.name)
subjects: [self, "has(host) ? ref('Node', '', host) : null"]
group_by: "{{ host }}"
info_if: event.object.isTrue('Ready')
cause: >-
  CRI-O's records of images point to layers that are no longer on disk, typically after a power loss or another unclean
  shutdown. No pod that needs those images can start on this node.
workaround:
  text: >-
    Drain the node, wipe its container storage with the documented procedure (Cleaning CRI-O storage), and uncordon it. This is
    the standard fix for corrupt storage. The user who reported this error deleted /var/lib/containers/storage/overlay-images
    instead.
  commands:
    - oc get node {{ host }} -o yaml > node-{{ host }}.yaml
    - oc get pods -A --field-selector spec.nodeName={{ host }} -o yaml > pods-on-{{ host }}.yaml
    - oc adm drain {{ host }} --ignore-daemonsets --delete-emptydir-data
  risk: >-
    The node's pods are evicted and lose their emptyDir data. The wipe deletes all its containers and images, which must
    be pulled again.
  untested: true
refs:
  - https://github.com/openshift/openshift-docs/blob/034fc1b33b2b81f25d215bdb924eb0dd5113110b/modules/cleaning-crio-storage.adoc
  - https://github.com/cri-o/cri-o/issues/4285
  - https://github.com/okd-project/okd/issues/297
