format: 1
id: olm-catalog-pod-not-replaced-after-node-failure
title: The pod of the catalog {{ catalog }} is stuck on a node that is down, and OLM does not replace it
summary: A catalog's pod is stuck on a node that is down, and OLM does not replace it
class: bug
severity: warning
product: olm
# The fault is older, but pods have the condition DisruptionTarget only from 4.13.
affected: ">=4.13 <4.17"
fixed_in: ["4.14.38 inferred", "4.15.35 inferred", "4.16.12", "4.17.0"]
match:
  - object: Pod
    # The fix removes only the pods that were deleted for this reason.
    where: >-
      'olm.catalogSource' in self.labels && self.isDeleting() && self.nodeOf().isLost()
      && self.conditionOf('DisruptionTarget').reason == 'DeletionByTaintManager'
  - let:
      catalog: pod.labels['olm.catalogSource']
    where: "!podsOfCatalog(pod.namespace, catalog).exists(p, p != pod && p.isLive())"
  - object: CatalogSource.operators.coreos.com
    name: "{{ catalog }}"
    namespace: "{{ pod.namespace }}"
    # An earlier fix, in 4.15.20 and 4.16.0, covers the catalogs that poll.
    where: "!has(self.spec.updateStrategy.registryPoll) || inRange(cluster.version, '<4.15.20')"
subjects: pod.withItsCatalog()
group_by: "{{ pod.namespace }}/{{ catalog }}"
since: pod.metadata.deletionTimestamp
cause: >-
  Only OLM recreates a catalog's pod, and it still treats this pod as running. So the catalog stays down as long as its pod is
  stuck on {{ pod.spec.nodeName }}.
workaround:
  text: Remove the stuck pod, so that OLM starts a new one.
  commands:
    - oc get pod {{ pod.name }} -n {{ pod.namespace }} -o yaml > {{ pod.savedAs() }}
    - oc delete pod {{ pod.name }} -n {{ pod.namespace }} --force --grace-period=0
  risk: The old container may keep running until its node is back.
  untested: true
refs:
  - OCPBUGS-39574
  - OCPBUGS-41217
  - OCPBUGS-41981
  - OCPBUGS-42150
  - OCPBUGS-35305
  - https://github.com/openshift/operator-framework-olm/commit/a1c914c93fc6216809c5aacc132534cbe73b4b89
source:
  wording: openshift/operator-framework-olm@f9c0881669:staging/operator-lifecycle-manager/pkg/controller/registry/reconciler/grpc.go
  fixed_by:
    - openshift/operator-framework-olm@83e2001453
    - openshift/operator-framework-olm@2648ff3582
    - openshift/operator-framework-olm@dd9bf6d9ff
    - openshift/operator-framework-olm@19cfd51025
    - openshift/operator-framework-olm@a1c914c93f
