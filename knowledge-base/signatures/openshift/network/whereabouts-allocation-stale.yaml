format: 1
id: whereabouts-allocation-stale
title: "{{ self }} holds addresses for pods that are gone"
summary: A whereabouts pool holds addresses for pods that are gone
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
  {{ size(gone) }} addresses of {{ self.spec.range }} are allocated to pods that do not exist, such as {{ gone.first()
  }}. If they are never freed, the range runs out.
workaround:
  text: Check that the whereabouts reconciler runs.
  commands: oc get daemonsets,cronjobs -n openshift-multus
  untested: true
