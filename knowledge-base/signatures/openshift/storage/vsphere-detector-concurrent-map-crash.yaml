format: 1
id: vsphere-detector-concurrent-map-crash
title: The vSphere problem detector crashes while it checks several nodes at once
class: bug
severity: warning
product: openshift
affected: ">=4.14 <4.22"
fixed_in: ["4.16.64 inferred", "4.17.54 inferred", "4.18.39 inferred", "4.19.28 inferred", "4.20.14 inferred", "4.21.2 inferred", "4.22.0 inferred"]
match:
  - panic: [concurrent map writes, (*ClusterInfo).SetCbtData]
    namespace: openshift-cluster-storage-operator
    pod: vsphere-problem-detector-operator-*
cause: >-
  The detector checks nodes in parallel, and counts their changed block tracking setting under a lock that allows several
  writers. When two write at the same moment, the process crashes. The detector only runs checks, so volumes keep working.
workaround:
  text: The container restarts and runs its checks again. Update to a fixed release to stop the restarts.
  commands: oc get pods -n openshift-cluster-storage-operator
  untested: true
refs:
  - OCPBUGS-70365
  - OCPBUGS-74706
  - OCPBUGS-74901
  - OCPBUGS-76081
  - OCPBUGS-81556
  - OCPBUGS-84085
  - OCPBUGS-86445
  - https://github.com/openshift/vsphere-problem-detector/pull/206
source:
  wording: openshift/vsphere-problem-detector@00415b6f43:pkg/util/cluster_info.go
  introduced_by: openshift/vsphere-problem-detector@00415b6f43
  fixed_by:
    - openshift/vsphere-problem-detector@bacded0179
    - openshift/vsphere-problem-detector@a35d685a88
    - openshift/vsphere-problem-detector@65d066ab09
    - openshift/vsphere-problem-detector@7b8e065fef
    - openshift/vsphere-problem-detector@60e2b91fa2
    - openshift/vsphere-problem-detector@e161f04cf8
    - openshift/vsphere-problem-detector@34a9237a6b
