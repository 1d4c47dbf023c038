format: 1
id: smb-csi-read-only-tmp
title: SMB volumes do not mount because the driver cannot write its credentials file
class: bug
severity: warning
product: openshift
affected: "4.21"
fixed_in: ["4.21.16 inferred", "4.22.0 inferred"]
match:
  - log: "open /tmp/<_>.smb.credentials: read-only file system"
    namespace: openshift-cluster-csi-drivers
    pod: smb-csi-driver-node-*
cause: >-
  If the share's password has a comma, a double quote or a backtick, the driver passes it to mount in a file under /tmp.
  In 4.21 the driver's root file system became read-only, and its pods on the nodes got no writable /tmp.
workaround:
  text: >-
    Update the CIFS/SMB CSI Driver Operator. Until then, a password without those three characters should avoid the problem.
    This is inferred from the driver's code.
  commands: oc get csv -n openshift-cluster-csi-drivers
  untested: true
fix: The fix is in the CIFS/SMB CSI Driver Operator, which OLM updates separately from the cluster.
refs:
  - OCPBUGS-84052
  - OCPBUGS-85116
  - OCPBUGS-85234
  - https://github.com/openshift/csi-operator/pull/551
source:
  wording: openshift/csi-driver-smb@366f286339:pkg/smb/smb_common_linux.go
  introduced_by: openshift/csi-operator@522ae614fb
  fixed_by:
    - openshift/csi-operator@af7899862b
    - openshift/csi-operator@03efa661bf
    - openshift/csi-operator@5f294954dc
  unchecked: No source names the operator's fixed build, so the releases are those of the cluster at the time of the merge.
