format: 1
id: vsphere-problem-detector-degrades-storage
title: Storage is degraded because the problem detector cannot use vCenter
class: bug
severity: warning
product: openshift
affected: ['4.7']
fixed_in: ['4.7.14 inferred', '4.8.0 inferred']
match:
  - object: ClusterOperator.config.openshift.io
    name: storage
    condition: Degraded=True
    says: 'VSphereProblemDetectorControllerDegraded: failed to connect to'
cause: >-
  The detector only runs checks. But in the affected releases, the whole operator becomes degraded when the detector cannot
  reach or log in to vCenter. Fixed releases raise an alert instead.
workaround:
  text: "Fix the problem that the error shows: the vCenter credentials, or the network path to vCenter."
  commands:
    - oc describe clusteroperator storage
  untested: true
refs:
  - BZ-1943719
  - BZ-1959546
  - https://github.com/openshift/vsphere-problem-detector/pull/39
  - https://github.com/okd-project/okd/issues/621
source:
  wording: openshift/vsphere-problem-detector@077d6bef3b:pkg/operator/vmware.go
  fixed_by:
    - openshift/vsphere-problem-detector@50a2cab7b1
    - openshift/vsphere-problem-detector@8f7c1246e6
