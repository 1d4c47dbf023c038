format: 1
id: whereabouts-allocation-stale
title: "{{ self }} has addresses allocated to pods that no longer exist"
summary: A Whereabouts IP pool has addresses allocated to pods that no longer exist
class: symptom
severity: info
product: openshift
latent: true
match:
  - where: >-
      size(list('IPPool.whereabouts.cni.cncf.io').gatheredOnly()) > 0 || present(ref('DaemonSet.apps',
      'openshift-multus', 'whereabouts-reconciler'))
  - object: IPPool.whereabouts.cni.cncf.io
  - let:
      gone: >-
        entries(self.spec.allocations).map(a, a.value.podref).filter(name, lookup('Pod', name.split('/').first(),
        name.split('/').last()) == null).gatheredOnly()
  - where: size(gone) > 0
show: self.spec.range
cause: >-
  {{ size(gone) }} addresses of {{ self.spec.range }} are allocated to pods that do not exist, such as {{ gone.first() }}. If
  they are never released, the range runs out of addresses.
workaround:
  text: Check that the Whereabouts reconciler is running.
  commands: oc get daemonsets,cronjobs -n openshift-multus
  untested: true
