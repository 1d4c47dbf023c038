format: 1
id: vsphere-problem-detector-degrades-storage
title: Storage is degraded because the problem detector cannot use vCenter
class: bug
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: storage
    condition: Degraded=True
    says: 'VSphereProblemDetectorControllerDegraded: failed to connect to'
cause: >-
  The detector only runs checks, yet in these releases its failure to reach or log in to vCenter degrades the whole
  operator. Fixed releases raise an alert instead.
workaround:
  text: 'Mend what the error names: the vCenter credentials, or the network path to it.'
  commands:
    - oc describe clusteroperator storage
  untested: true
refs:
  - BZ-1943719
  - https://github.com/openshift/vsphere-problem-detector/pull/39
  - https://github.com/okd-project/okd/issues/621
