format: 1
id: ccm-upgradeable-stuck
title: Cluster operator cloud-controller-manager blocks the next minor update for no reason
class: bug
severity: warning
product: openshift
affected: ">=4.12.14 <4.13"
fixed_in: "4.12.20 inferred"
match:
  - object: ClusterOperator.config.openshift.io
    name: cloud-controller-manager
    condition: Upgradeable=False
    # While it is degraded, it sets the same condition on purpose.
    where: condition.reason == 'AsExpected' && condition.message.orValue('') == '' && self.isFalse('Degraded')
cause: >-
  The operator sets Upgradeable=False, with the reason AsExpected and no message, whenever it is degraded. In the affected
  releases, the condition stays after the operator recovers, so the update to 4.13 is blocked for no reason.
workaround:
  text: Update to the latest 4.12 release first. This condition does not block updates within 4.12.
  commands:
    - oc adm upgrade
fix: >-
  4.12.19 has a partial fix, which clears the condition when the operator starts or the cloud configuration changes. The
  condition can still get stuck again in that release.
refs:
  - OCPBUGS-13188
  - OCPBUGS-13862
  - KCS-7041078
  - https://github.com/okd-project/okd/issues/1838
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/251
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/254
source:
  wording: openshift/cluster-cloud-controller-manager-operator@c3ee910507:pkg/controllers/status.go
  introduced_by: openshift/cluster-cloud-controller-manager-operator@c3ee910507
  fixed_by:
    - openshift/cluster-cloud-controller-manager-operator@d2e89b6eb7
    - openshift/cluster-cloud-controller-manager-operator@103cb2ecf3
  unchecked: The bound 4.12.14 is inferred from the date of the merge.
