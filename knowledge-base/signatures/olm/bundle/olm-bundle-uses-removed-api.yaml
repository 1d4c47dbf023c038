format: 1
id: olm-bundle-uses-removed-api
title: An operator bundle in {{ object.namespace }} has a {{ manifestKind }} with an API version that the cluster does not serve
summary: An operator bundle uses an API version that the cluster does not serve
class: environment
severity: critical
product: olm
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: >-
      api-server resource not found installing <manifestKind> <manifest>: GroupVersionKind <api...> not found
      on the cluster
    where: "!self.isPastPlan()"
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ api }}"
cause: >-
  The InstallPlan cannot create {{ manifest }}, because the cluster has no {{ api }}. {{ api.matches('k8s\\.io/v1(alpha|beta)|^(policy|batch|autoscaling|extensions|apps)/')
  ? 'The bundle is older than the removal of that API version.' : 'Either that API version was removed, or the
  CRD that defines it is not installed.' }}
workaround:
  text: >-
    Install a version of the operator that was built for this cluster's APIs. If the kind comes from another operator,
    install that one first.
  commands: oc get installplan,csv -n {{ object.namespace }}
  untested: true
refs:
  - https://github.com/operator-framework/olm-docs/pull/173
