format: 1
id: rhoai-bundle-crd-conversion-404
title: The OpenShift AI upgrade fails on a conversion webhook that is not served yet
class: bug
severity: critical
product: openshift-ai
# The fault is in the bundle that is being installed, so the installed version may still be 2.25.
affected: ">=2.25 <3.6"
merged:
  - {branch: "3.4", ref: RHOAIENG-76183}
  - {branch: "3.5", ref: RHOAIENG-76183}
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: >-
      conversion webhook for datasciencecluster.opendatahub.io/<_>, Kind=DataScienceCluster failed: the server could
      not find the requested resource
    where: '!self.isPastPlan()'
subjects: object.withPlanWaiters()
group_by: cluster
cause: >-
  The CRD in the 3.x bundle declares its own conversion webhook. OLM lists the DataScienceClusters once more to validate them,
  and that call reaches an operator that does not serve the conversion yet. It was reported for upgrades from 2.25.
workaround:
  text: No workaround is published. Confirm the old and the new version in the InstallPlan, and follow the linked bug.
  commands: oc get installplan,csv -n {{ object.namespace }}
  untested: true
refs:
  - RHOAIENG-76183
  - https://github.com/opendatahub-io/opendatahub-operator/pull/3962
source:
  wording: red-hat-data-services/rhods-operator@ee8052fc87:config/rhoai/crd/patches/webhook_in_datasciencecluster_datascienceclusters.yaml
  fixed_by:
    - opendatahub-io/opendatahub-operator@11f97051c7
    - red-hat-data-services/rhods-operator@ee8052fc87
    - red-hat-data-services/rhods-operator@c9349f8960
  unchecked: No source names the releases that took the merges of August 2026.
