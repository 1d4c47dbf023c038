format: 1
id: assisted-day2-panic-machine-without-image
title: assisted-service panics when a host is added to a cluster whose control plane Machines have no image
class: bug
severity: warning
product: mce
# The branches of assisted-service are numbered after ACM. ACM 2.14 to 2.16 go with multicluster engine 2.9 to 2.11.
# The stream after 2.11 is 2.17.
affected: "<2.17"
fixed_in: 2.17.0 inferred
merged:
  - {branch: "2.9", ref: ACM-33195}
  - {branch: "2.10", ref: ACM-33194}
  - {branch: "2.11", ref: ACM-33193}
match:
  - panic: ["interface {} is nil, not map[string]interface {}", BMACReconciler).getChecksumAndURL]
    pod: assisted-service-*
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  To add a BareMetalHost to an installed cluster, assisted-service copies the image from the providerSpec of that
  cluster's first control plane Machine. This Machine has no image field, and the service crashes on it.
workaround:
  text: >-
    Update multicluster engine. To find the host, look for a BareMetalHost that is being added to an installed cluster.
  commands: oc get baremetalhosts,agents -A
  untested: true
fix: 2.8 and earlier do not have the fix.
refs:
  - ACM-32996
  - ACM-33193
  - ACM-33194
  - ACM-33195
  - https://github.com/openshift/assisted-service/pull/10206
source:
  wording: openshift/assisted-service@f6edef7282:internal/controller/controllers/bmh_agent_controller.go
  introduced_by: openshift/assisted-service@7e666d615c
  fixed_by:
    - openshift/assisted-service@b19f29bd40
    - openshift/assisted-service@1ae07696fc
    - openshift/assisted-service@41e81e21fa
    - openshift/assisted-service@86d3e48c16
