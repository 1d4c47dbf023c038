format: 1
id: olm-csv-deployment-selector-immutable
title: "{{ csv.name }} cannot be installed: it changes the selector of the Deployment {{ deployment }}"
summary: "An operator cannot be installed: it changes the selector of a Deployment"
class: misconfiguration
severity: critical
product: olm
match:
  - object: ClusterServiceVersion.operators.coreos.com
    as: csv
    says: >-
      install strategy failed: Deployment.apps "<deployment>" is invalid: spec.selector: Invalid value:<...>field
      is immutable
    where: >-
      !self.isCopy() && !(self.status.phase in ['Succeeded', 'Replacing', 'Deleting']) && (self.status.message.contains('field
      is immutable') || self.status.conditions.filter(c, c.phase == 'Failed' || c.reason == 'InstallComponentFailed').last().message.contains('field
      is immutable'))
subjects: csv.withCsvWaiters()
cause: >-
  OLM updates the operator's Deployment in place, but the new bundle gives it a different selector, and a selector cannot be
  changed. The new CSV keeps switching between Pending and Failed, and the old one stays in Replacing. This is a bug in the
  operator's bundle, so report it to the operator's author.
workaround:
  text: >-
    Delete the operator's Deployment, so that OLM recreates it. Some users had to reinstall the operator.
  commands:
    - oc get deployment {{ deployment }} -n {{ csv.namespace }} -o yaml > deployment-{{ deployment }}.yaml
    - oc delete deployment {{ deployment }} -n {{ csv.namespace }}
  risk: The operator and its webhooks are down until the new pod is running.
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/952
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/1608
source:
  wording: openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
