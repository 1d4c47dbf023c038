format: 1
id: revision-not-marked-ready
title: The {{ self.name }} operator does not create a new revision, because its latest revision is not marked as ready
summary: A control plane operator does not create a new revision, because its latest revision is not marked as ready
class: bug
severity: critical
product: control-plane
affected: "4.18"
fixed_in: "4.18.30"
match:
  - object: ClusterOperator.config.openshift.io
    name: [etcd, kube-apiserver, kube-controller-manager, kube-scheduler]
    says: "status.latestAvailableRevision: Invalid value: <...>must only increase"
    # A stale cache gives the same error for a moment.
    generic: true
  - object: [Etcd.operator.openshift.io, KubeAPIServer.operator.openshift.io, KubeControllerManager.operator.openshift.io, KubeScheduler.operator.openshift.io]
    as: operator
    where: self.staticPodName() == clusterOperator.name
  - object: ConfigMap
    namespace: "openshift-{{ clusterOperator.name }}"
    name: "revision-status-{{ operator.status.latestAvailableRevision }}"
    where: self.annotations['operator.openshift.io/revision-ready'] != 'true'
subjects: [configMap, self, operator]
cause: >-
  From 4.18, the operator counts only revisions whose ConfigMap has the annotation operator.openshift.io/revision-ready set to
  true. {{ configMap.name }} does not have it, so the operator tries to go back to an earlier revision. The API server rejects
  that, and the operator is stuck.
workaround:
  text: Change the target of the update to a release with the fix. That release sets the annotation on the ConfigMap.
  commands:
    - oc get configmap {{ configMap.name }} -n {{ configMap.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-58412
  - https://github.com/openshift/library-go/pull/1976
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.18/release_notes/ocp-4-18-release-notes.txt
source:
  wording:
    - openshift/cluster-kube-apiserver-operator@bac8a7c99c:vendor/github.com/openshift/api/operator/v1/types.go
    - openshift/library-go@0c1a7b5c83:pkg/operator/revisioncontroller/revision_controller.go
  introduced_by: openshift/library-go@0c1a7b5c83
  fixed_by:
    - openshift/library-go@d4b2925b33
    - openshift/cluster-kube-apiserver-operator@416eeae4e6
    - openshift/cluster-etcd-operator@76e92e517e
    - openshift/cluster-kube-controller-manager-operator@9a9a437f23
    - openshift/cluster-kube-scheduler-operator@971ffbb823
  unchecked: No report quotes the message, which was put together from the code.
