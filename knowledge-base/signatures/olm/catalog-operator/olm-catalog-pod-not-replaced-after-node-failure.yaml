format: 1
id: olm-catalog-pod-not-replaced-after-node-failure
title: The pod of the catalog {{ catalog }} is stuck on a lost node, and OLM does not replace it
summary: A catalog's pod is stuck on a lost node, and OLM does not replace it
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.14', ref: OCPBUGS-42150}
  - {branch: '4.15', ref: OCPBUGS-41981}
  - {branch: '4.16', ref: OCPBUGS-41217}
  - {branch: '4.17', ref: OCPBUGS-39574}
match:
  - object: Pod
    where: "'olm.catalogSource' in self.labels && self.isDeleting() && self.nodeOf().isLost()"
  - let:
      catalog: pod.labels['olm.catalogSource']
    where: "!podsOfCatalog(pod.namespace, catalog).exists(p, p != pod && p.isLive())"
  - object: CatalogSource.operators.coreos.com
    name: "{{ catalog }}"
    namespace: "{{ pod.namespace }}"
    where: "!has(self.spec.updateStrategy.registryPoll)"
subjects: pod.withItsCatalog()
group_by: "{{ pod.namespace }}/{{ catalog }}"
since: pod.metadata.deletionTimestamp
cause: >-
  Only OLM recreates a catalog's pod, and it looks for dead ones only while polling for a new image. This CatalogSource
  does not poll, so it stays down as long as its pod hangs on {{ pod.spec.nodeName }}.
workaround:
  text: Remove the stuck pod, so that OLM starts another.
  commands:
    - oc get pod {{ pod.name }} -n {{ pod.namespace }} -o yaml > {{ pod.savedAs() }}
    - oc delete pod {{ pod.name }} -n {{ pod.namespace }} --force --grace-period=0
  risk: The old container may run on until its node is back.
  untested: true
refs:
  - OCPBUGS-39574
  - OCPBUGS-35305
  - https://github.com/openshift/operator-framework-olm/commit/a1c914c93fc6216809c5aacc132534cbe73b4b89
  - https://github.com/openshift/openshift-docs/pull/82494
