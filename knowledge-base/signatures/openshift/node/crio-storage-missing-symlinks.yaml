format: 1
id: crio-storage-missing-symlinks
title: A node's container storage is corrupt
class: environment
severity: warning
product: openshift
match:
  - any:
      - event: recreating the missing symlinks
      - log: [recreating the missing symlinks, 'stat lower layer "<_>": ']
        unit: [crio*, kubelet*]
  - let:
      host: event.object.spec.nodeName.orValue(event.host).orValue(log.node.name)
subjects: [self, "has(host) ? ref('Node', '', host) : null"]
group_by: "{{ host }}"
info_if: event.object.isTrue('Ready')
cause: >-
  Files that describe overlay layers are missing under /var/lib/containers/storage, so CRI-O cannot mount the containers
  that use those layers. Pods on this node fail to start until the storage is rebuilt.
workaround:
  text: Drain the node, wipe its container storage with the documented procedure (Cleaning CRI-O storage), and uncordon it.
  commands:
    - oc get node {{ host }} -o yaml > node-{{ host }}.yaml
    - oc get pods -A --field-selector spec.nodeName={{ host }} -o yaml > pods-on-{{ host }}.yaml
    - oc adm drain {{ host }} --ignore-daemonsets --delete-emptydir-data
  risk: >-
    The node's pods are evicted and lose their emptyDir data. The wipe deletes all its containers and images, which must
    be pulled again.
refs:
  - https://github.com/openshift/openshift-docs/blob/034fc1b33b2b81f25d215bdb924eb0dd5113110b/modules/cleaning-crio-storage.adoc
