format: 1
id: storage-operator-custom-scc
title: '{{ stuck.stableName() }} cannot start under the SCC that it was given'
summary: A storage operator's pod cannot start under the SCC that it was given
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2023-02-23', ref: OCPBUGS-6992}
  - {branch: '4.12', date: '2023-03-21', ref: OCPBUGS-8374}
match:
  - any:
      - object: Pod
        namespace: openshift-cluster-storage-operator
        name: '*'
        says: container has runAsNonRoot and image will run as root
        generic: true
      - event: container has runAsNonRoot and image will run as root
        namespace: openshift-cluster-storage-operator
        name: '*'
        generic: true
        where: 'present(self.object) ? !self.object.isTrue(''Ready'') : age(self.last) < duration(''30m'')'
  - let:
      stuck: pod.orValue(event.object)
    where: '!stuck.annotations[''openshift.io/scc''].orValue('''').startsWith(''restricted'')'
subjects:
  - self
  - >-
    stuck.name.startsWith('csi-snapshot') ? ref('ClusterOperator.config.openshift.io', '', 'csi-snapshot-controller')
    : ref('ClusterOperator.config.openshift.io', '', 'storage')
cause: >-
  The operator may use any SCC, and its pod names no user. Under an SCC that assigns no UID, the image would run as
  root, which runAsNonRoot forbids.
workaround:
  text: >-
    See which SCC the pod's openshift.io/scc annotation names. If it is a custom one, lower its priority or have it
    assign a UID, and then let the pod be recreated.
  commands:
    - oc get pod {{ stuck.name }} -n {{ stuck.namespace }} -o yaml
    - oc get scc
  untested: true
refs:
  - OCPBUGS-6992
  - OCPBUGS-8374
  - https://github.com/okd-project/okd/issues/1649
  - https://github.com/openshift/cluster-storage-operator/pull/344
  - https://github.com/openshift/cluster-storage-operator/pull/347
