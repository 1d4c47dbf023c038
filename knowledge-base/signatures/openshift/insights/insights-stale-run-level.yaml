format: 1
id: insights-stale-run-level
title: An old run-level label on its namespace prevents the Insights operator from starting
class: bug
severity: warning
product: openshift
affected: "4.11"
fixed_in: ["4.11.5 inferred", "4.12.0 inferred"]
match:
  - any:
      - object: Pod
        namespace: openshift-insights
        name: insights-operator*
        says: container has runAsNonRoot
        generic: true
      - event: container has runAsNonRoot
        namespace: openshift-insights
        name: insights-operator*
        generic: true
        where: 'present(self.object) ? !self.object.isTrue(''Ready'') : age(self.last) < duration(''30m'')'
  - object: Namespace
    name: openshift-insights
    as: home
    where: self.labels['openshift.io/run-level'].orValue('') != ''
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'insights')
cause: >-
  Early releases labeled the namespace with openshift.io/run-level, which exempts its pods from SCC admission. So the pod is not
  assigned a UID, and the newer pod spec does not allow it to run as root.
workaround:
  text: Remove the openshift.io/run-level label from the namespace, and let the pod be recreated.
  commands:
    - oc get namespace openshift-insights -o yaml
  untested: true
refs:
  - OCPBUGS-959
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.11.4-stale-insights-run-level-label.yaml
source:
  wording: openshift/insights-operator@e0392159de:manifests/06-deployment.yaml
  introduced_by: openshift/insights-operator@e0392159de
  fixed_by:
    - openshift/insights-operator@96562f2033
    - openshift/insights-operator@3b9cfcb564
  unchecked: >-
    The wording is the kubelet's, as the published update risk quotes it.
