format: 1
id: olm-evicted-catalog-pod-not-replaced
title: The pod of the catalog {{ catalog }} was evicted, and OLM does not replace it
summary: A catalog's pod was evicted, and OLM does not replace it
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.16', ref: OCPBUGS-47738}
  - {branch: '4.17', ref: OCPBUGS-46598}
  - {branch: '4.18', ref: OCPBUGS-46474}
match:
  - object: Pod
    condition: DisruptionTarget=True
    where: >-
      'olm.catalogSource' in self.labels && condition.reason == 'TerminationByKubelet' && !self.isTrue('Ready')
      && !self.nodeOf().isLost()
  - let:
      catalog: pod.labels['olm.catalogSource']
    where: "!podsOfCatalog(pod.namespace, catalog).exists(p, p != pod && p.isLive())"
subjects: pod.withItsCatalog()
group_by: "{{ pod.namespace }}/{{ catalog }}"
cause: >-
  The kubelet ended the catalog's pod, as it does when a node runs short of resources. OLM does not count such
  a pod as dead, so it starts no other and the catalog stays down.
workaround:
  text: Delete the evicted pod, so that OLM starts another.
  commands:
    - oc get pod {{ pod.name }} -n {{ pod.namespace }} -o yaml > {{ pod.savedAs() }}
    - oc delete pod {{ pod.name }} -n {{ pod.namespace }}
  despite: pod-without-controller
  risk: The evicted pod's logs are lost.
  untested: true
refs:
  - OCPBUGS-45490
  - OCPBUGS-46474
  - https://github.com/openshift/operator-framework-olm/commit/3fbad515835c474ffa34d7e49bdee35cce86e3d2
