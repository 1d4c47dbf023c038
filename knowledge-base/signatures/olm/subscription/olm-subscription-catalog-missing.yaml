format: 1
id: olm-subscription-catalog-missing
title: A Subscription names the catalog {{ catalog }}, which it cannot find
summary: A Subscription names a catalog that it cannot find
class: misconfiguration
severity: warning
product: olm
match:
  - any:
      - object: Subscription.operators.coreos.com
        condition: CatalogSourcesUnhealthy=True
        says: targeted catalogsource <catalogNamespace>/<catalog> missing
        where: >-
          !present(ref('CatalogSource.operators.coreos.com', catalogNamespace, catalog)) || !(catalogNamespace
          in [self.namespace, 'openshift-marketplace'])
      - object: Subscription.operators.coreos.com
        condition: ResolutionFailed=True
        says: no operators found from catalog <catalog> in namespace <catalogNamespace> referenced by subscription
        where: >-
          !(catalogNamespace in [self.namespace, 'openshift-marketplace']) || lookup('CatalogSource.operators.coreos.com',
          catalogNamespace, catalog) == null
subjects: subscription
group_by: "{{ catalogNamespace }}/{{ catalog }}"
cause: >-
  There is no CatalogSource {{ catalog }} in {{ catalogNamespace }} that the Subscription may use: spec.source
  or spec.sourceNamespace is wrong, or the catalog was removed. A Subscription sees only the catalogs of its own
  namespace and of openshift-marketplace. Until this is mended, the operator is neither installed nor upgraded.
workaround:
  text: Point the Subscription at a catalog that exists, or bring the catalog back.
  commands: oc get catalogsource -A
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
