format: 1
id: acm-hub-upgrade-helm-ownership
title: The hub's upgrade to ACM 2.5 hangs because Helm will not adopt existing add-ons
class: bug
severity: critical
product: acm
# Seen from 2.4.2 to a build of 2.5.0 from before its release. Such a build has the same version as the fixed one.
affected: ["2.4", "2.5"]
match:
  - object: MultiClusterHub.operator.open-cluster-management.io
    as: hub
    at: status.components
    says: >-
      ClusterManagementAddOn "<addon>" in namespace "" exists and cannot be imported into the current release:
      invalid ownership metadata
    where: self.status.phase != 'Running'
  - let:
      release: >-
        message.extract('release-name.{1,2}: must (?:be set to|equal) .?"([a-z0-9.-]+)')
      releaseNamespace: >-
        message.extract('release-namespace.{1,2}: must (?:be set to|equal) .?"([a-z0-9-]+)').orValue(hub.namespace)
cause: >-
  ACM 2.5 moved some ClusterManagementAddOns, here {{ addon }}, into Helm charts. The objects that 2.4 created do not have
  Helm's label and annotations, so Helm rejects the release and the MultiClusterHub stays in phase Updating.
workaround:
  text: >-
    Add the metadata that Helm expects to each add-on. Helm reports one conflict at a time, so repeat until there are none (the
    fix also covers iam-policy-controller). This is inferred from the fix.
  commands:
    - oc get clustermanagementaddon {{ addon }} -o yaml > clustermanagementaddon-{{ addon }}.yaml
    - oc label clustermanagementaddon {{ addon }} app.kubernetes.io/managed-by=Helm
    - >-
      oc annotate clustermanagementaddon {{ addon }} meta.helm.sh/release-name={{ release }}
      meta.helm.sh/release-namespace={{ releaseNamespace }}
  risk: Helm then owns the add-on, and deletes it with the release.
  untested: true
fix: >-
  The fix adds Helm's metadata to the existing add-ons. It is in the source tagged for ACM 2.5.0, so check that this hub
  uses a released build.
refs:
  - BZ-2062462
  - https://github.com/stolostron/klusterlet-addon-controller/pull/118
  - https://github.com/stolostron/klusterlet-addon-controller/pull/119
source:
  wording: stolostron/klusterlet-addon-controller@5d46879cf5:pkg/controller/upgrade/upgrade_mgmtaddon_controller.go
  fixed_by: [stolostron/klusterlet-addon-controller@5d46879cf5, stolostron/klusterlet-addon-controller@d8fdaeb37d]
  unchecked: The message is Helm's and was taken from the bug report. The file sets the metadata whose absence causes it.
