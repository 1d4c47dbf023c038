format: 1
id: olm-scoped-install-no-sa-token-secret
title: OLM cannot install as the service account {{ place }}/{{ account }}, which has no token Secret
summary: OLM cannot install as a service account that has no token Secret
class: bug
severity: critical
product: olm
# From 4.16 no account gets a token Secret. In 4.15, the integrated image registry had to be off.
affected: ">=4.15 <4.18"
fixed_in: ["4.16.25 inferred", "4.17.6", "4.18.0 inferred"]
match:
  - any:
      - object:
          - InstallPlan.operators.coreos.com
          - Subscription.operators.coreos.com
        says: &refusal >-
          regex:the service account does not have any API secret sa=(?P<place>[a-z0-9-]+)/(?P<account>[a-z0-9.-]*[a-z0-9])
        where: "!self.isPastPlan()"
      - log: *refusal
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
  - where: >-
      size(operatorGroupsIn(place)) == 0 || operatorGroupsIn(place).exists(g, has(g.spec.serviceAccountName))
subjects:
  - object.withPlanWaiters()
  - operatorGroupsIn(place)
  - "has(object) || size(operatorGroupsIn(place)) > 0 ? null : log.pod"
group_by: "{{ place }}/{{ account }}"
cause: >-
  The OperatorGroup tells OLM to install with that account's permissions. OLM looks for the token Secret that Kubernetes used to
  create for every service account, but no longer creates. With the fix, OLM requests a token instead.
workaround:
  text: >-
    Create a Secret of type kubernetes.io/service-account-token for the account, or update the cluster to a release
    that has the fix.
  commands: oc describe serviceaccount {{ account }} -n {{ place }}
  risk: Such a token does not expire.
  untested: true
refs:
  - OCPBUGS-44760
  - OCPBUGS-44802
  - https://github.com/openshift/operator-framework-olm/commit/b349a38d4e1794c4054c26812ffc3c702f9a36ff
source:
  wording: openshift/operator-framework-olm@c50e9ce2b2:staging/operator-lifecycle-manager/pkg/lib/scoped/token_retriever.go
  introduced_by: openshift/cluster-openshift-controller-manager-operator@c8ed3acf61
  fixed_by:
    - openshift/operator-framework-olm@62f9569a58
    - openshift/operator-framework-olm@7744dd7e2a
    - openshift/operator-framework-olm@b349a38d4e
