format: 1
id: subscription-failing
title: "{{ self }} cannot install or update {{ self.spec.name }}"
summary: A Subscription cannot install or update its operator
class: symptom
severity: warning
product: olm
match:
  - object: Subscription.operators.coreos.com
    condition: [ResolutionFailed=True, InstallPlanFailed=True, InstallPlanMissing=True, BundleUnpackFailed=True, CatalogSourcesUnhealthy=True]
during: [catalog-start, disruption]
grace: 5m
# An operator that runs at its latest version loses nothing yet by these two.
info_if: >-
  condition.type in ['InstallPlanMissing', 'CatalogSourcesUnhealthy'] && has(self.status.installedCSV) &&
  self.status.installedCSV == self.status.currentCSV
follows: [catalogs, installation, mentions]
cause: "OLM reports {{ condition.type }}: {{ message.orValue(condition.reason) }}"
workaround:
  text: >-
    Check the CatalogSources, then the InstallPlans and CSVs in the namespace. All Subscriptions in a namespace are resolved
    together, so the cause may be another Subscription.
  commands:
    - oc get catalogsources -A
    - oc get subscriptions.operators.coreos.com,installplans,csv -n {{ self.namespace }}
  untested: true
