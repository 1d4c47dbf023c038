format: 1
id: olm-multiple-operatorgroups
title: >-
  {{ place.orValue('A namespace') }} has more than one OperatorGroup, so OLM cannot install or run operators there
summary: A namespace has more than one OperatorGroup, so OLM cannot install or run operators there
class: misconfiguration
severity: warning
product: olm
match:
  - any:
      - object: ClusterServiceVersion.operators.coreos.com
        as: object
        at: status.message
        says: csv created in namespace with multiple operatorgroups
        where: "!self.isCopy()"
      - object:
          - InstallPlan.operators.coreos.com
          - Subscription.operators.coreos.com
        says: &refusal more than one operator group(s) are managing this namespace
        where: "!self.isPastPlan()"
      - object: OperatorGroup.operators.coreos.com
        as: object
        where: size(operatorGroupsIn(self.namespace)) > 1 && size(subscriptionsIn(self.namespace)) > 0
      # Since 4.14, OLM stops before it makes an InstallPlan, and says the second.
      - log: [*refusal, 'regex:found (?:[2-9]|[1-9]\d+) operatorGroups, expected 1']
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
        within: 15m
  - let:
      place: >-
        has(log) ? log.text.extract('(?:namespace=|"namespace": ?"|sync (?:\\{\\S+ )?\\\\?"/?)([a-z0-9-]+)') : object.namespace
    where: >-
      has(place) ? (size(operatorGroupsIn(place)) != 1 || object.kind == 'ClusterServiceVersion') : size(list('Subscription.operators.coreos.com').gatheredOnly())
      == 0
subjects:
  - object.withPlanWaiters()
  - operatorGroupsIn(place)
  - "has(log) && size(subscriptionsIn(place)) == 0 ? log.pod : subscriptionsIn(place)"
group_by: "{{ place }}"
cause: >-
  An operator gets its target namespaces from the OperatorGroup in its namespace. If there are several, OLM does not choose one,
  and the CSVs and InstallPlans in the namespace fail.
workaround:
  text: Keep the OperatorGroup that has the correct target namespaces, and delete the others.
  commands: oc get operatorgroup -n {{ place }} -o yaml
  risk: The remaining OperatorGroup decides which namespaces every operator in the namespace watches.
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/scoped/querier.go
