format: 1
id: acm-grc-addon-cannot-patch-cma-status
title: The policy add-on controller is not allowed to update the status of its ClusterManagementAddOns
class: bug
severity: info
product: acm
# These two streams took the new add-on framework in December 2023. Their charts never took the rule.
affected: [">=2.8.5 <2.9", ">=2.9.2 <2.10"]
fixed_in: 2.10.0 inferred
match:
  - log: grc-policy-addon-sa" cannot patch resource "clustermanagementaddons/status"
cause: >-
  The ClusterRole that ACM provides for grc-policy-addon-sa does not have the rule for this. The only known effect is this error
  in the log.
workaround:
  text: Update ACM to 2.10 or later.
  untested: true
refs:
  - https://github.com/stolostron/multiclusterhub-operator/commit/c688967bd83179bb64f2b827954426e5b69365fd
source:
  wording: stolostron/multiclusterhub-operator@c688967bd8:pkg/templates/charts/toggle/grc/templates/grc-policy-addon-clusterrole.yaml
  fixed_by: stolostron/multiclusterhub-operator@c688967bd8
  unchecked: The first affected releases are inferred from the dates on which 2.8 and 2.9 took addon-framework v0.8.0.
