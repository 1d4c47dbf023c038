format: 1
id: olm-catalogsource-invalid-spec-panic
title: catalog-operator panics on a CatalogSource whose spec is incomplete
class: bug
severity: warning
product: olm
affected: ">=4.2 <4.4"
fixed_in: ["4.3.19 inferred", "4.4.0 inferred"]
match:
  - any:
      - panic:
          - nil pointer dereference
          - subscription.(*catalogHealthReconciler).healthy
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
        where: >-
          self.stack.crashingFrame().orValue('catalogHealthReconciler).healthy').contains('catalogHealthReconciler).healthy')
      # A ticket often holds just a piece of it.
      - panic: 'subscription.(*catalogHealthReconciler).healthy'
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
        pasted_only: true
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  A CatalogSource's sourceType, address, image and configMap are not a valid combination, and the health check then crashes on a
  nil pointer.
workaround:
  text: Find the CatalogSource with the incomplete spec, and complete or remove it.
  commands: oc get catalogsource -A -o yaml
  untested: true
refs:
  - BZ-1817833
  - BZ-1818850
  - BZ-1818851
  - https://github.com/operator-framework/operator-lifecycle-manager/pull/1414
  - https://github.com/operator-framework/operator-lifecycle-manager/pull/1486
source:
  wording: operator-framework/operator-lifecycle-manager@7048c432d4:pkg/controller/operators/catalog/subscription/reconciler.go
  introduced_by: operator-framework/operator-lifecycle-manager@2cf6f06130
  fixed_by:
    - operator-framework/operator-lifecycle-manager@5ab977a75a
    - operator-framework/operator-lifecycle-manager@d279d40b99
