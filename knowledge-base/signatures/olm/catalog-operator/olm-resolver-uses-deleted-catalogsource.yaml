format: 1
id: olm-resolver-uses-deleted-catalogsource
title: Subscriptions cannot be resolved because OLM still asks the deleted catalog {{ catalog }}
summary: Subscriptions cannot be resolved because OLM still asks a deleted catalog
class: bug
severity: critical
product: olm
merged:
  - {branch: '4.12', ref: OCPBUGS-38610}
  - {branch: '4.13', ref: OCPBUGS-38608}
  - {branch: '4.14', ref: OCPBUGS-38544}
  - {branch: '4.15', ref: OCPBUGS-38383}
  - {branch: '4.16', ref: OCPBUGS-38290}
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says: >-
      regex:failed to populate resolver cache from source .*lookup (?P<catalog>[a-z0-9-]+)\.(?P<catalogNamespace>[a-z0-9-]+)\.svc.*no
      such host
    generic: true
  - missing: CatalogSource.operators.coreos.com
    name: "{{ catalog }}"
    namespace: "{{ catalogNamespace }}"
group_by: "{{ catalogNamespace }}/{{ catalog }}"
cause: >-
  The CatalogSource {{ catalogNamespace }}/{{ catalog }} is gone, but the resolver takes its catalogs from a cache
  of connections that missed the deletion. Every resolution fails on it, whichever catalog a Subscription uses.
workaround:
  text: The stale entry is in memory, so restarting catalog-operator should clear it.
  commands:
    - oc get pod -n openshift-operator-lifecycle-manager -l app=catalog-operator -o yaml > catalog-operator.yaml
    - oc delete pod -n openshift-operator-lifecycle-manager -l app=catalog-operator
  risk: No operator is installed or upgraded until the new pod runs.
  untested: true
refs:
  - OCPBUGS-38290
  - https://github.com/openshift/operator-framework-olm/commit/589f3be9febc448c8ca89a44a26de23f7cda8d6c
