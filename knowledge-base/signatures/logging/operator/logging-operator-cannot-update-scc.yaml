format: 1
id: logging-operator-cannot-update-scc
title: The collector is not reconciled, because the logging operator is not allowed to update logging-scc
class: bug
severity: warning
product: logging
affected: ">=6.0 <6.3"
fixed_in: "6.3.0 inferred"
merged:
  - {branch: "6.1", ref: LOG-6816}
  - {branch: "6.2", ref: LOG-6879}
match:
  - any:
      - object: ClusterLogForwarder.observability.openshift.io
        says: &error >-
          "logging-scc" is forbidden: User "system:serviceaccount:<_>:cluster-logging-operator" cannot update resource
      # The gather of early releases leaves the forwarder out.
      - log: *error
        pod: cluster-logging-operator-*
        within: 1h
subjects: "has(clusterLogForwarder) ? clusterLogForwarder : log.pod"
group_by: cluster
cause: >-
  The SecurityContextConstraints logging-scc differs from what the operator expects, for example because it was edited. The
  operator tries to correct it, but its role does not have the update verb. It stops there, and does not deploy or change the
  collector.
workaround:
  text: >-
    Update Logging. Until then, undo any change to logging-scc, so that the operator has nothing to update. This is
    inferred from the code.
  commands: oc get scc logging-scc -o yaml
  untested: true
fix: 6.0 does not have the fix.
refs:
  - LOG-6816
  - LOG-6879
  - https://github.com/openshift/cluster-logging-operator/pull/2982
source:
  wording:
    - openshift/cluster-logging-operator@5d8ac9be41:internal/reconcile/scc.go
    - openshift/cluster-logging-operator@5d8ac9be41:config/rbac/role.yaml
  fixed_by:
    - openshift/cluster-logging-operator@b74b3b5748
    - openshift/cluster-logging-operator@879908d444
    - openshift/cluster-logging-operator@ce040fb33c
