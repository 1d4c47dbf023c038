format: 1
id: storage-operator-custom-scc
title: "{{ stuck.stableName() }} cannot start with the SCC that was assigned to it"
summary: The storage operator's pod cannot start with the SCC that was assigned to it
class: bug
severity: warning
product: openshift
affected: ['4.12']
fixed_in: ['4.12.10 inferred', '4.13.0 inferred']
match:
  - any:
      - object: Pod
        namespace: openshift-cluster-storage-operator
        name: cluster-storage-operator-*
        says: container has runAsNonRoot and image will run as root
        generic: true
      - event: container has runAsNonRoot and image will run as root
        namespace: openshift-cluster-storage-operator
        name: cluster-storage-operator-*
        generic: true
        where: 'present(self.object) ? !self.object.isTrue(''Ready'') : age(self.last) < duration(''30m'')'
  - let:
      stuck: pod.orValue(event.object)
    where: '!stuck.annotations[''openshift.io/scc''].orValue('''').startsWith(''restricted'')'
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'storage')
cause: >-
  The operator can use any SCC, and its pod does not specify a user. With an SCC that assigns no UID, the image would run as
  root, which runAsNonRoot forbids.
workaround:
  text: >-
    Find the SCC in the pod's openshift.io/scc annotation. If it is a custom SCC, lower its priority or configure it to assign a
    UID. Then let the pod be recreated.
  commands:
    - oc get pod {{ stuck.name }} -n {{ stuck.namespace }} -o yaml
    - oc get scc
  untested: true
refs:
  - OCPBUGS-6992
  - OCPBUGS-8374
  - https://github.com/openshift/cluster-storage-operator/pull/344
  - https://github.com/openshift/cluster-storage-operator/pull/347
source:
  wording: openshift/cluster-storage-operator@510177900d:manifests/10_deployment.yaml
  introduced_by: openshift/cluster-storage-operator@510177900d
  fixed_by:
    - openshift/cluster-storage-operator@f1b1552d4c
    - openshift/cluster-storage-operator@2d374a1124
