format: 1
id: olm-unreachable-catalog-blocks-resolution
title: The catalog {{ catalog }} does not respond, so Subscriptions cannot be resolved
summary: A catalog does not respond, so Subscriptions cannot be resolved
class: environment
severity: warning
product: olm
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says:
      - 'regex:error using catalogsource (?P<catalogNamespace>[a-z0-9-]+)/(?P<catalog>[a-z0-9.-]+):'
      - 'error using catalog <catalog> (in namespace <catalogNamespace>):'
      - >-
        regex:failed to populate resolver cache from source (?P<catalog>[a-z0-9.-]+)/(?P<catalogNamespace>[a-z0-9-]+):
  - let:
      source: ref('CatalogSource.operators.coreos.com', catalogNamespace, catalog)
    where: >-
      present(source) ? source.status.connectionState.lastObservedState != 'READY' || !podsOfCatalog(catalogNamespace,
      catalog).exists(p, p.isTrue('Ready')) && size(podsOfCatalog(catalogNamespace, catalog)) > 0 : !message.contains('no
      such host')
subjects:
  - subscription
  - "present(source) ? source : null"
group_by: "{{ catalogNamespace }}/{{ catalog }}"
follows: [parts, mentions]
cause: >-
  The resolver stops if any catalog that it has access to returns an error. So the CatalogSource
  {{ catalogNamespace }}/{{ catalog }} blocks installations and upgrades, even of operators that come from another catalog.
workaround:
  text: Repair that CatalogSource, or remove it if nothing needs it.
  commands:
    - oc describe catalogsource {{ catalog }} -n {{ catalogNamespace }}
    - oc get pods -n {{ catalogNamespace }} -l olm.catalogSource={{ catalog }}
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/cache/cache.go
