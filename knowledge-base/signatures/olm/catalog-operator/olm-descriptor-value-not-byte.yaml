format: 1
id: olm-descriptor-value-not-byte
title: "{{ csv }} cannot be installed: its CSV has a plain string in specDescriptors.value"
summary: "An operator cannot be installed: its CSV has a plain string in specDescriptors.value"
class: misconfiguration
severity: critical
product: olm
# The report is about 4.4. The schema of later releases has the same type.
affected: ">=4.4"
match:
  - any:
      - object: InstallPlan.operators.coreos.com
        says: &refusal
          - >-
            ClusterServiceVersion.operators.coreos.com "<csv>" is invalid:<...>spec.customresourcedefinitions.owned.specDescriptors.value
            in body must be of type byte
          # From 4.11 the path has the positions in the lists.
          - >-
            ClusterServiceVersion.operators.coreos.com "<csv>" is invalid:<...>spec.customresourcedefinitions.owned[<_>].specDescriptors[<_>].value
            in body must be of type byte
        where: self.status.phase == 'Failed'
      - log: *refusal
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
  - not:
      - where: >-
          list('ClusterServiceVersion.operators.coreos.com').gatheredOnly()
          .exists(c, c.name == csv && c.status.phase == 'Succeeded')
subjects:
  - installPlan
  - >-
    list('InstallPlan.operators.coreos.com').filter(p, csv in p.spec.clusterServiceVersionNames && p.status.phase == 'Failed')
group_by: "{{ csv }}"
cause: >-
  From 4.4, OpenShift enforces the schema of a ClusterServiceVersion, in which specDescriptors.value has the type byte. The CSV
  puts a plain string there, so it is rejected and its InstallPlan fails. According to the bug report, 4.2 and 4.3 accepted it.
workaround:
  text: Ask the operator's author for a release whose CSV does not put a plain string in specDescriptors.value.
fix: There is no platform fix. The bug report was closed as not a bug, and the operator's author must update the CSV.
refs: BZ-1791399
source:
  wording:
    - operator-framework/operator-lifecycle-manager@8fb5f8c63a:manifests/0000_50_olm_03-clusterserviceversion.crd.yaml
    - openshift/operator-framework-olm@5ea0428ed5:vendor/k8s.io/kube-openapi/pkg/validation/validate/slice_validator.go
  unchecked: >-
    The API server writes the error from this schema, and its wording is taken from the report. The form with positions
    is inferred from the validator's code.
