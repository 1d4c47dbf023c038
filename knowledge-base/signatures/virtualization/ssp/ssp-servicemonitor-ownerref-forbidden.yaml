format: 1
id: ssp-servicemonitor-ownerref-forbidden
title: ssp-operator may not set the owner of its ServiceMonitor
class: bug
severity: warning
product: virtualization
match:
  - log: '"prometheus-k8s-rules-cnv" is forbidden: cannot set an ownerRef on a resource'
    pod: ssp-operator*
cause: >-
  Setting an owner takes the right to delete the object, and the role of the operator lacks that for ServiceMonitors.
workaround:
  text: Update OpenShift Virtualization.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }}
  untested: true
fix: The fix was merged into release-v0.19 of upstream ssp-operator.
refs:
  - https://github.com/kubevirt/ssp-operator/pull/1407
  - https://github.com/kubevirt/ssp-operator/commit/32871862d77a008af5f658e6d78bb0a7e2e501bc
