format: 1
id: olm-resolver-uses-deleted-catalogsource
title: Subscriptions cannot be resolved because OLM still queries the deleted catalog {{ catalog }}
summary: Subscriptions cannot be resolved because OLM still queries a deleted catalog
class: bug
severity: critical
product: olm
# The fault is older, but this wording came in 4.11. The fix changed it again.
affected: ">=4.11 <4.17"
fixed_in: ["4.12.67 inferred", "4.13.51 inferred", "4.14.36 inferred", "4.15.29 inferred", "4.16.9 inferred", "4.17.0 inferred"]
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says: >-
      regex:failed to populate resolver cache from source (?P<catalog>[a-z0-9.-]+)/(?P<catalogNamespace>[a-z0-9-]+):.*lookup
      .*no such host
    generic: true
  - missing: CatalogSource.operators.coreos.com
    name: "{{ catalog }}"
    namespace: "{{ catalogNamespace }}"
  # Before 4.14.15, 4.14 never clears the condition, so only the log shows that resolution still fails.
  - any:
      - where: "!inRange(cluster.version, '>=4.14.0 <4.14.15')"
      - log: "failed to populate resolver cache from source <asked>/<askedNamespace>:"
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
        within: 1h
        generic: true
        where: asked == catalog && askedNamespace == catalogNamespace
group_by: "{{ catalogNamespace }}/{{ catalog }}"
cause: >-
  The CatalogSource {{ catalogNamespace }}/{{ catalog }} was deleted, but it is still in the resolver's connection cache. Every
  resolution fails because of it, no matter which catalog a Subscription uses.
workaround:
  text: The stale entry is in memory, so restarting catalog-operator should clear it.
  commands:
    - oc get pod -n openshift-operator-lifecycle-manager -l app=catalog-operator -o yaml > catalog-operator.yaml
    - oc delete pod -n openshift-operator-lifecycle-manager -l app=catalog-operator
  risk: No operator is installed or upgraded until the new pod is running.
  untested: true
refs:
  - OCPBUGS-38290
  - OCPBUGS-38383
  - OCPBUGS-38544
  - OCPBUGS-38608
  - OCPBUGS-38610
  - https://github.com/openshift/operator-framework-olm/commit/589f3be9febc448c8ca89a44a26de23f7cda8d6c
source:
  wording: openshift/operator-framework-olm@97a3268a20:staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go
  fixed_by:
    - openshift/operator-framework-olm@58aad503f0
    - openshift/operator-framework-olm@9abf1024ff
    - openshift/operator-framework-olm@021cc06b15
    - openshift/operator-framework-olm@3c294a9b0b
    - openshift/operator-framework-olm@914facd8a0
    - openshift/operator-framework-olm@589f3be9fe
