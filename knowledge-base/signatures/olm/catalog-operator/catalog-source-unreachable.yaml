format: 1
id: catalog-source-unreachable
title: OLM cannot reach {{ self }}
summary: OLM cannot reach a CatalogSource
class: symptom
severity: warning
product: olm
match:
  - object: CatalogSource.operators.coreos.com
    where: self.isUnreachable()
show: self.status.connectionState.lastObservedState
during: catalog-start
follows: [parts]
cause: >-
  The connection to {{ self.status.connectionState.address.orValue('its registry') }} is in the state
  {{ self.status.connectionState.lastObservedState }}. While any catalog is down, Subscriptions that have access to it may fail
  to resolve, even if they use another catalog.
workaround:
  text: >-
    Find out why the catalog's pod is not serving. If the catalog is no longer needed, remove it. To remove a default catalog,
    disable it in the OperatorHub resource.
  commands:
    - oc describe pods -n {{ self.namespace }} -l olm.catalogSource={{ self.name }}
    - oc get catalogsources -A
  untested: true
