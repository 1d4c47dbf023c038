format: 1
id: whereabouts-address-not-allocated
title: "{{ pod }} uses {{ address }}, which Whereabouts has not allocated to it"
summary: A pod uses an address that Whereabouts has not allocated to it
class: symptom
severity: warning
product: openshift
latent: true
match:
  - where: >-
      size(list('IPPool.whereabouts.cni.cncf.io').gatheredOnly()) > 0 || present(ref('DaemonSet.apps',
      'openshift-multus', 'whereabouts-reconciler'))
  - object: IPPool.whereabouts.cni.cncf.io
    as: pool
  - let:
      holders: entries(self.spec.allocations).map(a, a.value.podref)
  - each: holders.map(name, name.split('/').first()).distinct().map(home, list('Pod', home).gatheredOnly()).flatten()
    as: pod
    where: >-
      has(self.annotations['k8s.v1.cni.cncf.io/networks']) && self.isLive() && !(self.namespace + '/' + self.name in
      holders)
  - each: pod.secondaryAddresses().filter(a, a.inCidr(pool.spec.range))
    as: address
  - let:
      rival: >-
        holders.find(name, address in ref('Pod', name.split('/').first(), name.split('/').last()).secondaryAddresses())
subjects: pod
group_by: "{{ pool.name }}"
show: pod.annotations['k8s.v1.cni.cncf.io/network-status']
info_if: "!has(rival)"
cause: >-
  {{ has(rival) ? 'Pod ' + rival + ' has the same address, so traffic can go to either pod.' : 'Unless it is a static address
  that the range excludes, another pod may get the same address.' }}
workaround:
  text: Recreate the pod, so that it gets a properly allocated address.
  commands:
    - oc get pod {{ pod.name }} -n {{ pod.namespace }} -o yaml > {{ pod.savedAs() }}
    - oc delete pod {{ pod.name }} -n {{ pod.namespace }}
  risk: The pod's work is interrupted, and a pod with no controller is not recreated.
  untested: true
