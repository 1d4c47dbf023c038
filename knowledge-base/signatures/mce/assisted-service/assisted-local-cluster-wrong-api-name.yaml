format: 1
id: assisted-local-cluster-wrong-api-name
title: "A node cannot be added to the hub: it looks for the API under the name local-cluster"
class: bug
severity: warning
product: mce
match:
  - object: Agent.agent-install.openshift.io
    says: regex:failed to download the ignition file from https?://api\.local-cluster\.
group_by: cluster
cause: >-
  When the hub imported itself, it took local-cluster as the cluster's name. The host therefore asks for its ignition
  file at a host name that does not resolve.
workaround:
  text: >-
    Update the hub to a release that has the fix. Until then, a DNS record that points that name at the hub's
    API should let the host go on.
  untested: true
fix: >-
  The fix was merged into the branch release-ocm-2.11 of assisted-service (MGMT-18096), which is numbered after
  ACM, not after the engine. No source names a release.
refs:
  - MGMT-18096
  - https://github.com/openshift/assisted-service/commit/fa30c9809c02d92be74fe7462ae3a325c12a9ce6
