format: 1
id: olm-crd-stored-version-removed
title: "An operator cannot be upgraded: the new {{ crd }} removes the stored version {{ dropped }}"
summary: "An operator cannot be upgraded: its new CRD removes a stored version"
class: misconfiguration
severity: critical
product: olm
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: >-
      risk of data loss updating "<crd>": new CRD removes version <dropped> that is listed as a stored version
    where: "!self.isPastPlan()"
  - where: >-
      cel.bind(stored, ref('CustomResourceDefinition.apiextensions.k8s.io', '', crd).status.storedVersions, size(stored)
      > 0 ? dropped in stored : true)
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  The operator's new bundle no longer has {{ dropped }}, but the CRD still records that objects may be stored in it. OLM blocks
  the upgrade on purpose, because those objects would become unreadable.
workaround:
  text: >-
    Migrate the objects to the current storage version. Then remove {{ dropped }} from the CRD's status.storedVersions, as the
    Kubernetes documentation on CRD versions describes, and upgrade again.
  commands: oc get crd {{ crd }} -o jsonpath='{.status.storedVersions}'
  risk: Objects that were not migrated first become unreadable.
refs:
  - https://github.com/DataDog/datadog-operator/issues/1389
  - https://github.com/operator-framework/operator-lifecycle-manager/pull/1535
source:
  wording:
    - openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/lib/crd/storage.go
    - openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go
