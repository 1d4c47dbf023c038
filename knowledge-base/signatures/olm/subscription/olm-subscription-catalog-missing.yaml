format: 1
id: olm-subscription-catalog-missing
title: A Subscription refers to the catalog {{ catalog }}, which it cannot find
summary: A Subscription refers to a catalog that it cannot find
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
  There is no CatalogSource {{ catalog }} in {{ catalogNamespace }} that the Subscription can use. Either spec.source or
  spec.sourceNamespace is wrong, or the catalog was removed. A Subscription can use only the catalogs in its own namespace and
  in openshift-marketplace. Until this is fixed, the operator cannot be installed or upgraded.
workaround:
  text: Change the Subscription to use a catalog that exists, or restore the catalog.
  commands: oc get catalogsource -A
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
