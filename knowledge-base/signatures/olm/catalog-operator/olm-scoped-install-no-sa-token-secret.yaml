format: 1
id: olm-scoped-install-no-sa-token-secret
title: OLM cannot install as the service account {{ place }}/{{ account }}, which has no token Secret
summary: OLM cannot install as a service account that has no token Secret
class: bug
severity: critical
product: olm
merged:
  - {branch: '4.16', ref: OCPBUGS-44802}
  - {branch: '4.17', ref: OCPBUGS-44760}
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
      !inRange(cluster.version, '<4.14') && (size(operatorGroupsIn(place)) == 0 || operatorGroupsIn(place).exists(g,
      has(g.spec.serviceAccountName)))
subjects:
  - object.withPlanWaiters()
  - operatorGroupsIn(place)
  - "has(object) || size(operatorGroupsIn(place)) > 0 ? null : log.pod"
group_by: "{{ place }}/{{ account }}"
cause: >-
  The OperatorGroup tells OLM to install with that account's rights. OLM looks for the token Secret that Kubernetes
  once made for every account, and no longer does. With the fix it requests a token instead.
workaround:
  text: >-
    Create a Secret of type kubernetes.io/service-account-token for the account, or update the cluster to a release
    that has the fix.
  commands: oc describe serviceaccount {{ account }} -n {{ place }}
  risk: Such a token does not expire.
  untested: true
refs:
  - OCPBUGS-44760
  - https://github.com/openshift/operator-framework-olm/commit/b349a38d4e1794c4054c26812ffc3c702f9a36ff
