format: 1
id: acm-grc-addon-cannot-patch-cma-status
title: The policy add-on controller may not update the status of its ClusterManagementAddOns
class: bug
severity: warning
product: acm
merged:
  - {branch: '2.10'}
match:
  - log: grc-policy-addon-sa" cannot patch resource "clustermanagementaddons/status"
cause: >-
  The ClusterRole that ACM ships for grc-policy-addon-sa lacks the rule for this. It may have affected only builds
  before a release.
workaround:
  text: Update ACM to a build that has the fix.
  untested: true
refs:
  - https://github.com/stolostron/multiclusterhub-operator/commit/c688967bd83179bb64f2b827954426e5b69365fd
