format: 1
id: static-pod-missing
title: Revision {{ revision }} of {{ staticPod }} never started on {{ nodeName }}
summary: A revision of a static pod never started on a node
class: environment
severity: warning
product: control-plane
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        says: &missing >-
          static pod: "<staticPod>" in namespace: "<podNamespace>" for revision: <revision> on node: "<nodeName>" didn
      - event: *missing
        reason: MissingStaticPod
subjects: "[clusterOperator, ref('Pod', podNamespace, staticPod + '-' + nodeName)]"
group_by: "{{ staticPod }}"
fresh: 20m
# The event stays after a late pod has come up.
info_if: >-
  has(event) && (int(ref('Pod', podNamespace, staticPod + '-' + nodeName).labels.revision) >= int(revision) ||
  ref('ClusterOperator.config.openshift.io', '', podNamespace.replace('openshift-', '')).isFalse('Degraded'))
follows: [node, nodes]
cause: The installer wrote the manifest, but the kubelet did not start the pod in time. The rollout is stuck.
workaround:
  text: Read the kubelet's journal on that node to find out why it has not replaced the pod.
  commands: oc adm node-logs {{ nodeName }} -u kubelet
  untested: true
refs: https://github.com/openshift/library-go/blob/93ac9206ae34e602d6acf346826e3e99c22b1787/pkg/operator/staticpod/controller/missingstaticpod/missing_static_pod_controller.go
