format: 1
id: acm-ocm-controller-clusterset-v1beta1-storage
title: ManagedClusterSets cannot be read, because they are still stored as v1beta1
class: bug
severity: critical
product: mce
# ACM 2.9 runs on the engine 2.4. v1beta1 was put back six days before 2.4.1.
affected: "2.4"
fixed_in: 2.4.1 inferred
match:
  - log: "request to convert CR from an invalid group/version: cluster.open-cluster-management.io/v1beta1"
subjects:
  - log.pod
  - list('Deployment.apps').gatheredOnly().filter(d, d.name == 'ocm-controller')
group_by: cluster
cause: >-
  In the upgrades from ACM 2.7 through 2.8 to 2.9.0, ManagedClusterSets and their bindings were not migrated to the new storage
  version. The new CRDs no longer have v1beta1, so listing them fails and ocm-controller crashes.
workaround:
  text: >-
    Pause the multicluster engine. Roll back cluster-manager and both CRDs to the previous release. Run both
    StorageVersionMigrations again. Then remove the annotation to resume. The linked reference has every step, with the image
    digests.
  commands:
    - oc get mce multiclusterengine -o yaml > multiclusterengine.yaml
    - oc annotate mce multiclusterengine pause=true
  risk: >-
    This manually rolls back hub components. Take a backup first, and resume only when the migrations have succeeded.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/trouble_ocm_crashes.adoc
source:
  wording: stolostron/rhacm-docs@bde9bc9f6c:troubleshooting/trouble_ocm_crashes.adoc
  introduced_by: stolostron/ocm@c625fd317a
  fixed_by: stolostron/ocm@f64439b301
