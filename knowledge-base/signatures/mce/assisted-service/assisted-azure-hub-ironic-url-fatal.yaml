format: 1
id: assisted-azure-hub-ironic-url-fatal
title: assisted-service exits at start on a hub in Azure
class: bug
severity: critical
product: mce
match:
  - any:
      - log:
          - >-
            failed to get IronicServiceURL<...>Cannot detect server API VIP: Attribute not supported on platform:
            Azure
          - >-
            Cannot detect server API VIP: Attribute not supported on platform: Azure<...>failed to get IronicServiceURL
        pod: assisted-service*
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'failed to get IronicServiceURL'
            pod: assisted-service*
          - log: 'Cannot detect server API VIP: Attribute not supported on platform: Azure'
            pod: assisted-service*
            as: rest
group_by: cluster
cause: >-
  The service works out the address of Ironic with code that does not know Azure, and takes the failure as fatal.
workaround:
  text: Update the hub to a release that has the fix.
  untested: true
fix: >-
  The fix was merged into the branch release-ocm-2.8 of assisted-service (ACM-4530), which is numbered after ACM,
  not after the engine. No source names a release.
refs:
  - ACM-4530
  - https://github.com/openshift/assisted-service/commit/d7ff1e06bd2c571465b5efea43714fc8e3b8eed7
