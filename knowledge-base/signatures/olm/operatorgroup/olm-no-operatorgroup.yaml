format: 1
id: olm-no-operatorgroup
title: "{{ place.orValue('A namespace') }} has no OperatorGroup, so OLM installs nothing there"
summary: A namespace has no OperatorGroup, so OLM installs nothing there
class: misconfiguration
severity: warning
product: olm
match:
  - any:
      - object:
          - InstallPlan.operators.coreos.com
          - Subscription.operators.coreos.com
        says: &refusal no operator group found that is managing this namespace
        where: "!self.isPastPlan()"
      - object: ClusterServiceVersion.operators.coreos.com
        as: object
        where: self.status.reason == 'NoOperatorGroup'
      - object: Subscription.operators.coreos.com
        as: object
        where: >-
          !has(self.status.installedCSV) && !self.isTrue('ResolutionFailed') && !self.isTrue('BundleUnpackFailed')
          && !self.isTrue('InstallPlanFailed') && size(list('OperatorGroup.operators.coreos.com').gatheredOnly())
          > 0 && size(list('OperatorGroup.operators.coreos.com', self.namespace)) == 0
      # Since 4.14, OLM stops before it makes an InstallPlan, and says the second.
      - log: [*refusal, 'found 0 operatorGroups, expected 1']
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
        within: 15m
  - let:
      place: >-
        has(log) ? log.text.extract('(?:namespace=|"namespace": ?"|sync (?:\\{\\S+ )?\\\\?"/?)([a-z0-9-]+)') : object.namespace
    where: >-
      has(place) ? size(operatorGroupsIn(place)) == 0 : size(list('Subscription.operators.coreos.com').gatheredOnly())
      == 0
subjects:
  - object.withPlanWaiters()
  - "has(log) && size(subscriptionsIn(place)) == 0 ? log.pod : subscriptionsIn(place)"
group_by: "{{ place }}"
cause: >-
  OLM installs an operator only into a namespace that has exactly one OperatorGroup. The OperatorGroup defines which namespaces
  the operator watches.
workaround:
  text: Create an OperatorGroup in the namespace, with target namespaces that the operator supports.
  commands: oc get operatorgroup,subscription.operators.coreos.com -n {{ place }}
  untested: true
refs:
  - https://github.com/openshift/operator-framework-olm/commit/f8e9c0ed81f97421d668f44f93de3c83f23d4006
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/scoped/querier.go
