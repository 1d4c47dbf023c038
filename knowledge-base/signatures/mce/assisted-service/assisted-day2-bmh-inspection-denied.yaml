format: 1
id: assisted-day2-bmh-inspection-denied
title: "An added host never joins: the spoke cluster refuses its BareMetalHost"
class: bug
severity: warning
product: mce
match:
  - any:
      - log:
          - >-
            failed to create or update spoke BareMetalHost<...>inspection has to be disabled for HardwareDetailsAnnotation
          - >-
            inspection has to be disabled for HardwareDetailsAnnotation<...>failed to create or update spoke BareMetalHost
        pod: assisted-service*
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'failed to create or update spoke BareMetalHost'
            pod: assisted-service*
          - log: 'inspection has to be disabled for HardwareDetailsAnnotation'
            pod: assisted-service*
            as: rest
group_by: cluster
cause: >-
  On a 4.14 spoke, metal3 refuses hardware details on a host whose inspection is on, and the converged flow leaves
  it on. Without its BareMetalHost, the new node's certificate request is never approved.
workaround:
  text: Update the hub to a release that has the fix.
  untested: true
fix: >-
  The fix was merged into the branch release-ocm-2.8 of assisted-service (MGMT-15382), which is numbered after
  ACM, not after the engine. No source names a release.
refs:
  - MGMT-15382
  - https://github.com/openshift/assisted-service/commit/3c0308aa9f89b3c1cef8b3b5057cd3b42a3945ad
