format: 1
id: ssp-servicemonitor-ownerref-forbidden
title: ssp-operator is not allowed to set the owner of its ServiceMonitor
class: bug
severity: warning
product: virtualization
# ssp-operator 0.19 is in 4.15, and 0.24 in 4.20.
affected: ">=4.15 <4.20"
fixed_in: ["4.20.0 inferred"]
merged:
  - {branch: "4.15"}
  - {branch: "4.16"}
  - {branch: "4.17"}
  - {branch: "4.18"}
  - {branch: "4.19"}
match:
  - log: '"prometheus-k8s-rules-cnv" is forbidden: cannot set an ownerRef on a resource'
    pod: ssp-operator*
cause: >-
  Setting an owner requires permission to delete the object. The operator's role does not have that permission for
  ServiceMonitors.
workaround:
  text: Update OpenShift Virtualization.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }}
  untested: true
fix: >-
  The fix was merged into the branches for 4.15 to 4.19 in June 2025.
refs:
  - https://github.com/kubevirt/ssp-operator/pull/1407
  - https://github.com/kubevirt/ssp-operator/commit/32871862d77a008af5f658e6d78bb0a7e2e501bc
source:
  wording: kubevirt/ssp-operator@8cc6022ae4:internal/operands/metrics/reconcile.go
  introduced_by: kubevirt/ssp-operator@9759ddfe94
  fixed_by:
    - kubevirt/ssp-operator@6734000ee8
    - kubevirt/ssp-operator@52d5b76319
    - kubevirt/ssp-operator@07221a6535
    - kubevirt/ssp-operator@e9cf047717
    - kubevirt/ssp-operator@3247ad731b
    - kubevirt/ssp-operator@32871862d7
  unchecked: >-
    No public source says which releases of 4.15 to 4.19 first shipped the fix.
