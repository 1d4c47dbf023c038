format: 1
id: olm-orphaned-csv-blocks-subscription
title: "{{ orphan }} belongs to no Subscription, and blocks resolution in {{ subscription.namespace }}"
summary: A CSV belongs to no Subscription, and blocks resolution in its namespace
class: misconfiguration
severity: warning
product: olm
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says: clusterserviceversion <orphan> exists and is not referenced by a subscription
  - where: "!subscriptionsIn(subscription.namespace).exists(s, s.status.installedCSV == orphan)"
  # Any upgrade that has not finished gives the same words, since the Subscription has moved on to the new CSV.
  - where: "!list('ClusterServiceVersion.operators.coreos.com', subscription.namespace).exists(c, c.spec.replaces == orphan)"
subjects:
  - subscription
  - csvsIn(subscription.namespace).filter(c, c.name == orphan)
group_by: "{{ subscription.namespace }}/{{ orphan }}"
cause: >-
  No Subscription records {{ orphan }} as its installed CSV, because the Subscription was recreated or the link was never saved.
  The resolver sees a conflict between this CSV and the one that it wants to install, and every Subscription in the namespace
  shows the error. The OLM project considers this expected if the Subscription was recreated.
workaround:
  text: >-
    If the CSV's phase is Replacing, do not delete it. Find out why the newer CSV does not succeed. Otherwise, save and delete
    the Subscription of this operator only, delete the CSV, and create the Subscription again.
  commands:
    - oc get subscription.operators.coreos.com,csv -n {{ subscription.namespace }}
    - >-
      oc get subscription.operators.coreos.com/SUBSCRIPTION csv/{{ orphan }} -n {{ subscription.namespace }} -o yaml >
      {{ orphan }}.yaml
    - oc delete subscription.operators.coreos.com SUBSCRIPTION -n {{ subscription.namespace }}
    - oc delete csv {{ orphan }} -n {{ subscription.namespace }}
  fill_in: SUBSCRIPTION
  risk: The operator does not run until it is installed again.
fix: >-
  If nobody recreated the Subscription, OLM may have lost the link by resolving the namespace twice at the same time. That is
  fixed in 4.15.48, 4.16.32, 4.17.14 and 4.18.
refs:
  - https://github.com/openshift/operator-framework-olm/commit/72fee4d8ca4736ae5d0847a8c1b7266d627d04c4
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/2201
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/3114
  - https://github.com/openshift/local-storage-operator/issues/503
  - https://github.com/operator-framework/olm-docs/pull/252
  - https://github.com/openshift/openshift-docs/blob/23d2b91651bb347f1ced979286bfa57269b8bd87/modules/olm-refresh-subs.adoc
source:
  wording: openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/registry/resolver/variable_types.go
