format: 1
id: catalog-source-unreachable
title: OLM cannot reach {{ self }}
summary: OLM cannot reach a catalog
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
  The connection to {{ self.status.connectionState.address.orValue('its registry') }} is in the state {{
  self.status.connectionState.lastObservedState }}. While any catalog is down, Subscriptions that can see it may fail to
  resolve, even those to other catalogs.
workaround:
  text: >-
    Find out why its pod does not serve. If the catalog is no longer needed, remove it; a default one is switched off in
    the OperatorHub resource.
  commands:
    - oc describe pods -n {{ self.namespace }} -l olm.catalogSource={{ self.name }}
    - oc get catalogsources -A
  untested: true
