format: 1
id: olm-stale-resolutionfailed-condition
title: A Subscription still reports ResolutionFailed although the catalog {{ catalog }} is available again
summary: A Subscription still reports ResolutionFailed although its catalog is available again
class: bug
severity: warning
# A catalog that is ready but empty gives the same error, and then it is true.
confidence: possible
product: olm
affected: "4.14"
fixed_in: ["4.14.15 inferred", "4.15.0"]
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says: no operators found from catalog <catalog> in namespace <catalogNamespace> referenced by subscription
    where: >-
      self.installedCsvOf().status.phase == 'Succeeded' && !self.conditionOf('CatalogSourcesUnhealthy').message.contains('missing')
  - object: CatalogSource.operators.coreos.com
    name: "{{ catalog }}"
    namespace: "{{ catalogNamespace }}"
    where: >-
      self.status.connectionState.lastObservedState == 'READY' && self.namespace in [subscription.namespace, 'openshift-marketplace']
  # An OperatorGroup can shut out the global catalogs, and then the error is true.
  - where: >-
      catalogNamespace == subscription.namespace || !operatorGroupsIn(subscription.namespace).exists(g,
      g.annotations['olm.operatorframework.io/exclude-global-namespace-resolution'] == 'true')
group_by: "{{ catalogNamespace }}/{{ catalog }}"
cause: >-
  The catalog is ready and the operator is installed. OLM clears the condition but does not save the result, so the error from
  the time when the catalog was unavailable stays on the Subscription. A catalog that is ready but contains no operators gives
  the same error.
workaround:
  text: >-
    Check that the catalog lists the operator's package. If it does, the operator needs no repair. Update the cluster to a
    release that has the fix. If the catalog lists nothing, repair its image.
  commands:
    - oc get packagemanifests -n {{ catalogNamespace }} -l catalog={{ catalog }}
    - oc get subscription.operators.coreos.com {{ subscription.name }} -n {{ subscription.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-29116
  - OCPBUGS-29192
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/3162
  - https://github.com/openshift/operator-framework-olm/commit/2d0e624e6c4d0bfd4efa23d615827446d3d9aef3
source:
  wording: openshift/operator-framework-olm@905f2870ad:staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go
  introduced_by: openshift/operator-framework-olm@e674bc2644
  fixed_by:
    - openshift/operator-framework-olm@436c029f02
    - openshift/operator-framework-olm@1bd293d06a
    - openshift/operator-framework-olm@2d0e624e6c
