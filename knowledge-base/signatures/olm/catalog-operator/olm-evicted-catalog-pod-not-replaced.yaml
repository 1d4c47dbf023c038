format: 1
id: olm-evicted-catalog-pod-not-replaced
title: The pod of the catalog {{ catalog }} was evicted, and OLM does not replace it
summary: A catalog's pod was evicted, and OLM does not replace it
class: bug
severity: warning
product: olm
# The fault is older, but pods have the condition DisruptionTarget only from 4.13.
affected: ">=4.13 <4.19"
fixed_in: ["4.17.24 inferred", "4.18.6 inferred", "4.19.0 inferred"]
match:
  - object: Pod
    condition: DisruptionTarget=True
    where: >-
      'olm.catalogSource' in self.labels && condition.reason == 'TerminationByKubelet' && !self.isTrue('Ready')
      && !self.isDeleting()
  - let:
      catalog: pod.labels['olm.catalogSource']
    where: "!podsOfCatalog(pod.namespace, catalog).exists(p, p != pod && p.isLive())"
subjects: pod.withItsCatalog()
group_by: "{{ pod.namespace }}/{{ catalog }}"
cause: >-
  The kubelet evicted the catalog's pod, which happens when a node is low on resources. OLM does not treat such a pod as dead,
  so it does not start a new one and the catalog stays down.
workaround:
  text: Delete the evicted pod, so that OLM starts a new one.
  commands:
    - oc get pod {{ pod.name }} -n {{ pod.namespace }} -o yaml > {{ pod.savedAs() }}
    - oc delete pod {{ pod.name }} -n {{ pod.namespace }}
  despite: pod-without-controller
  risk: The evicted pod's logs are lost.
  untested: true
fix: >-
  4.16 and older do not have the fix. An earlier change, in 4.16.30, covers only an evicted pod that is already being
  deleted.
refs:
  - OCPBUGS-53040
  - OCPBUGS-53071
  - https://github.com/openshift/operator-framework-olm/commit/1e742e24bc45e62443659f682b2594526f39b93d
source:
  wording: openshift/operator-framework-olm@bf218bbc54:staging/operator-lifecycle-manager/pkg/controller/registry/reconciler/grpc.go
  fixed_by:
    - openshift/operator-framework-olm@1e742e24bc
    - openshift/operator-framework-olm@5d11fcbe08
    - openshift/operator-framework-olm@8d12ead456
