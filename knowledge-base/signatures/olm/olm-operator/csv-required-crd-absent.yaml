format: 1
id: csv-required-crd-absent
title: Operator {{ self.name }} needs the CRD {{ item.name }}, which OLM cannot find
summary: An operator needs a CRD that OLM cannot find
class: misconfiguration
severity: warning
product: olm
match:
  - object: ClusterServiceVersion.operators.coreos.com
    where: self.status.phase in ['Pending', 'Failed'] && !self.isCopy()
  - each: clusterServiceVersion.spec.customresourcedefinitions.required
    where: >-
      clusterServiceVersion.status.requirementStatus.exists(r, r.kind == 'CustomResourceDefinition' && r.name == self.name
      && r.status == 'NotPresent')
show: self.status.requirementStatus.find(r, r.name == item.name)
since: self.unwellSince()
during: dependency-install
follows: [installation, mentions]
cause: >-
  The operator depends on version {{ item.version }} of this API, which another operator should provide. The CRD is missing or
  does not serve that version, and OLM waits for it.
workaround:
  text: Install or repair the operator that provides the CRD.
  commands:
    - oc get crd {{ item.name }} -o yaml
    - oc get subscriptions.operators.coreos.com,installplans -n {{ self.namespace }}
  untested: true
