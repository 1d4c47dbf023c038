format: 1
id: cvo-payload-permission-denied
title: The cluster version operator is not allowed to read the release that it downloaded
class: environment
severity: critical
product: openshift
match:
  - object: ClusterVersion.config.openshift.io
    condition: [ReleaseAccepted, Failing]
    says: "stat /etc/cvo/updatepayloads/<_>: permission denied"
cause: >-
  The error message mentions a download, but the registry is not the cause. The operator is denied access to its own directory
  on the node, /etc/cvo/updatepayloads, so the update cannot start.
workaround:
  text: >-
    Check the owner, mode and SELinux label of that directory on the operator's node. Also check the SCC of the operator's pod.
  commands:
    - oc get pods -n openshift-cluster-version -o yaml
  untested: true
source:
  wording: openshift/cluster-version-operator@431ea6c84e:pkg/cvo/updatepayload.go
